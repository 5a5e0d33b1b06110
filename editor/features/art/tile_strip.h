#pragma once

#include <QIcon>
#include <QWidget>

class QListWidget;
class QSpinBox;
class QToolButton;

namespace mapwright {

/// A row of tiles, each with a number such as a weight or a duration. It only signals the user's
/// requests; its owner applies them with setEntries().
class TileStrip : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QIcon icon;
        int number = 0;
    };

    TileStrip(const QString& name, const QString& numberName, int minimum, int maximum,
              const QString& suffix = {});

    void setEntries(const QList<Entry>& entries);

signals:
    void numberEntered(int index, int number);
    void removalRequested(int index);

private:
    void showCurrent();

    QListWidget* m_list;
    QSpinBox* m_number;
    QToolButton* m_remove;
};

/// Creates a list of pictures with text below them, in rows that wrap.
QListWidget* pictureList(const QString& name, QSize pictureSize, QSize gridSize);

} // namespace mapwright
