#pragma once

#include <QListWidget>

namespace khamsin {

/// Pictures with names, in as many rows as they need. A click or Enter chooses one.
class CardList : public QListWidget {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{152, 88};

    explicit CardList(QWidget* parent = nullptr);

    /// `picture` is a file, which need not exist.
    void addCard(const QString& key, const QString& title, const QString& help, const QString& picture);
    /// Empty if there is none.
    QString currentKey() const;

Q_SIGNALS:
    void chosen(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitRows();
};

} // namespace khamsin
