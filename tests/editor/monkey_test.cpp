#include "core/support/memory.h"
#include "tests/editor/desert_hash.h"
#include "tests/editor/monkey.h"
#include "tests/editor/window_test_case.h"

#include <QElapsedTimer>

#include <ranges>

using namespace khamsin;
using namespace khamsin::test;
using namespace std::chrono_literals;

namespace {

constexpr int actsInARound = 50;

int seed() {
    return qEnvironmentVariable("KHAMSIN_MONKEY_SEED", "1").toInt();
}

std::chrono::seconds length() {
    return std::chrono::seconds(qEnvironmentVariable("KHAMSIN_MONKEY_SECONDS", "10").toInt());
}

/// Of one quarter of the values, from 0 to 3.
double medianOfQuarter(const std::vector<double>& values, std::ptrdiff_t quarter) {
    const std::ptrdiff_t count = std::ssize(values) / 4;
    std::vector<double> part(std::from_range, values | std::views::drop(quarter * count) | std::views::take(count));
    std::ranges::sort(part);
    return part[part.size() / 2];
}

/// A monkey at a window, and what must hold whatever it does.
class Trial {
public:
    Trial(const QString& project, int seed) : driver(project), monkey(driver, QFileInfo(project).dir(), seed) {
        driver.window.resize(1000, 600);
        QObject::connect(&document_, &Document::adopted, &document_, [this] {
            opened_ = document_.path().isEmpty() ? std::nullopt : std::optional(loadProject(document_.path()));
        });
        opened_ = loadProject(project);
        // What is meant for users is a sentence, and the text of any other exception is not.
        const auto checkMessage = [](const QString& message) {
            QVERIFY2(message.isEmpty() || (message.contains('.') && !message.contains("memory")), qPrintable(message));
        };
        QObject::connect(&document_, &Document::failed, &document_, checkMessage);
        QObject::connect(&driver.session(), &ToolSession::reported, &document_, checkMessage);
    }

    ~Trial() {
        if (QTest::currentTestFailed())
            qInfo().noquote() << monkey.diary().join('\n');
    }

    void playRound() {
        for (int i = 0; i < actsInARound; ++i)
            monkey.act();
    }

    /// Paused, with no preview. Sliders can ask for hours of work, so it cancels what goes on for long.
    void bringToRest() {
        const QDeadlineTimer patience(1s);
        WindowDriver::waitFor([&] {
            if (QDialog* dialog = Monkey::dialog())
                dialog->reject();
            if (patience.hasExpired())
                document_.cancel();
            return document_.activity().isEmpty() && document_.work().isEmpty() && !driver.session().isWorking();
        });
        Q_EMIT document_.aboutToAct();
        if (document_.isPlaying())
            driver.trigger("play");
        driver.settle();
    }

    void check() {
        for (const auto step : {&Trial::bringToRest, &Trial::checkLayers, &Trial::checkFile, &Trial::checkHistory})
            if (!QTest::currentTestFailed())
                (this->*step)();
    }

    WindowDriver driver;
    Monkey monkey;

private:
    /// Objects move in real time, even while the sand is paused, and dig where they land.
    static bool mayDig(const Desert& desert) { return std::ranges::any_of(desert.scenery.props, &Prop::flying); }

    void checkLayers() {
        const Desert desert = driver.desert();
        WindowDriver::waitFor([&] { return document_.settings() == desert.settings(); });
        for (const LayerInfo& info : storedLayers()) {
            const Grid& values = desert.layer(info.layer);
            QVERIFY2(values.empty() || values.size() == desert.map().size, qPrintable(info.key));
            QVERIFY2(std::isfinite(sumOf(values)), qPrintable(info.key));
        }
        QCOMPARE_GE(rangeOf(desert.layer(Layer::Sand)).min, 0);
    }

    void checkFile() {
        const Desert desert = driver.desert();
        const QTemporaryDir folder;
        saveProject(desert, folder.filePath("copy.khamsin"));
        QCOMPARE(hashOf(loadProject(folder.filePath("copy.khamsin"))), hashOf(desert));
        if (document_.isModified() || document_.path().isEmpty())
            return;
        // Closing now would ask nothing. Sand that has only blown on since the save is no change.
        if (const Desert saved = loadProject(document_.path()); saved.clock.step >= desert.clock.step && !mayDig(saved))
            QCOMPARE(groundOf(desert), groundOf(saved));
    }

    void checkHistory() {
        const int index = document_.history().index();
        const Desert now = driver.desert();
        document_.goTo(0);
        if (opened_ && !mayDig(*opened_))
            QCOMPARE(groundOf(driver.desert()), groundOf(*opened_));
        document_.goTo(index);
        if (!mayDig(now))
            QCOMPARE(groundOf(driver.desert()), groundOf(now));
    }

    Document& document_ = driver.window.document();
    std::optional<Desert> opened_; // A new desert starts to blow with no step to undo that.
};

} // namespace

class MonkeyTest : public WindowTestCase {
    Q_OBJECT

public:
    static void initMain() {
        WindowTestCase::initMain();
        qputenv("QTEST_FUNCTION_TIMEOUT",
                QByteArray::number(qint64(std::chrono::milliseconds(length() + 10min).count())));
    }

private Q_SLOTS:
    /// So that the preferences which it changes reach no other test.
    void initTestCase() { qputenv("HOME", QFile::encodeName(folder_.path())); }

    void init() {
        QTest::failOnWarning(QRegularExpression("."));
        projectOf(sheet_);
    }

    void nothingBreaksAndMemoryIsFlat() {
        Trial trial(project_, seed());
        std::vector<double> used;
        QElapsedTimer clock;
        clock.start();
        while (!QTest::currentTestFailed() && std::chrono::milliseconds(clock.elapsed()) < length()) {
            trial.playRound();
            trial.check();
            used.push_back(double(usedMemory()) / (1 << 20));
            qInfo("%lld s, %d acts, %.0f MiB", clock.elapsed() / 1000, trial.monkey.acts(), used.back());
        }
        // Until then, it is still opening pages and compiling shaders for the first time.
        constexpr std::size_t roundsToWarmUp = 25;
        if (used.size() >= 4 * roundsToWarmUp)
            QCOMPARE_LE(medianOfQuarter(used, 3), 1.1 * medianOfQuarter(used, 1));
    }

    void closingInTheMiddleOfWorkSavesIt() {
        for (int life = 1; life <= 2 + length() / 10min && !QTest::currentTestFailed(); ++life) {
            Trial trial(projectOf(sheet_), seed() + life);
            trial.playRound();
            MainWindow& window = trial.driver.window;
            WindowDriver::waitFor([&] {
                const auto* box = qobject_cast<QMessageBox*>(Monkey::dialog());
                if (box != nullptr && box->button(QMessageBox::Save) != nullptr)
                    WindowDriver::answer(QMessageBox::Save);
                else if (qobject_cast<QFileDialog*>(Monkey::dialog()) != nullptr)
                    trial.monkey.act();
                else if (Monkey::dialog() != nullptr)
                    Monkey::dialog()->reject();
                else if (window.close(); window.isVisible())
                    window.document().cancel();
                return !window.isVisible();
            });
            QVERIFY(!window.document().isModified());
            if (const QString saved = window.document().path(); !saved.isEmpty())
                QVERIFY(loadProject(saved).settings() == window.document().settings());
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
