#include "app/commands.h"
#include "app/console.h"
#include "core/io/project_file.h"
#include "core/support/unknown_name.h"
#include "editor/application.h"
#include "editor/main_window.h"
#include "editor/panels/appearance.h"
#include "editor/panels/language.h"
#include "editor/panels/start_screen.h"
#include "editor/viewport/opengl_setup.h"
#include "editor/widgets/dialogs.h"

#include <QFileInfo>

#include <csignal>

namespace khamsin {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands = editCommands();
    for (const auto more : {outputCommands, presetCommands, reportCommands})
        std::ranges::move(more(), std::back_inserter(commands));
    return commands;
}

void printUsage() {
    print(Cli::tr("Khamsin, a terrain editor for deserts.") + '\n');
    const auto line = [](const QString& syntax, const QString& summary) {
        print("  khamsin " + syntax + "\n      " + summary);
    };
    line("[PROJECT]", Cli::tr("Open the editor; with no project, on a preset."));
    for (const Command& command : allCommands())
        line(command.key + ' ' + command.positionals.join(' '), command.summary);
    print('\n' + Cli::tr("\"khamsin COMMAND --help\" lists a command's options."));
}

/// Qt aborts where it finds no display or no OpenGL at all. This says why instead, and exits as any failure does.
template <class Kind>
std::unique_ptr<Kind> startGraphics(int& argc, char** argv) {
    prepareOpenGl();
    static QtMessageHandler usual = nullptr;
    usual = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (type != QtFatalMsg) {
            usual(type, context, message);
            return;
        }
        printProblem(Cli::tr("Khamsin needs OpenGL 3.3 to draw, and cannot start it. Check the display and the "
                             "graphics driver. (%1)")
                         .arg(message.section('\n', 0, 0)));
        std::_Exit(1);
    });
    auto application = std::make_unique<Kind>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

int runEditor(int& argc, char** argv) {
    if (argc > 2)
        throw UsageError(Cli::tr("The editor opens one project, and takes no options. See \"khamsin --help\"."));
    if (!hasDisplay())
        throw Error(Cli::tr("The editor needs a display. See \"khamsin --help\" for what works without one."));
    const auto application = startGraphics<Application>(argc, argv);
    QApplication::setApplicationDisplayName("Khamsin");
    Appearance::restore();
    const QString project = QApplication::arguments().value(1);
    std::optional<MainWindow> window;
    try {
        requireOpenGl();
        window.emplace(project);
    } catch (const std::exception& error) {
        // Someone who started it from an icon sees no standard error.
        printProblem(messageOf(error));
        const std::unique_ptr<QMessageBox> box(
            plainMessage(QMessageBox::Critical, messageOf(error), QMessageBox::Close, nullptr));
        box->exec();
        return 1;
    }
    application->reportTo(window->document());
    window->show();
    if (project.isEmpty() && StartScreen::isWantedAtStart())
        window->showStartScreen();
    window->offerRecovery();
    return QApplication::exec();
}

void runCommand(const Command& command, int& argc, char** argv) {
    std::unique_ptr<QCoreApplication> application;
    if (command.draws)
        application = startGraphics<QGuiApplication>(argc, argv);
    else
        application = std::make_unique<QCoreApplication>(argc, argv);
    // Scripts read what commands print, so it follows neither the language nor the locale.
    QLocale::setDefault(QLocale::c());
    keepFilesInCLocale();
    command.run(Arguments(QCoreApplication::arguments(), command.summary, command.positionals, command.options));
}

int run(int& argc, char** argv) {
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (argc == 1 || QFileInfo(first).suffix().toLower() == projectSuffix)
        return runEditor(argc, argv);
    if (first == "--help" || first == "-h" || (first == "help" && argc == 2))
        printUsage();
    else if (first == "help")
        throw UsageError(Cli::tr("For a command's options, run \"khamsin COMMAND --help\"."));
    else if (first == "--version")
        print("Khamsin " KHAMSIN_VERSION);
    else
        runCommand(findByKey(allCommands(), first, Cli::tr("command")), argc, argv);
    return 0;
}

} // namespace
} // namespace khamsin

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // So that a limit on file size is an error to report.
#endif
    try {
        return khamsin::run(argc, argv);
    } catch (const std::exception& error) {
        khamsin::printProblem(khamsin::messageOf(error));
        return dynamic_cast<const khamsin::UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
