#pragma once

#include "editor/ui/window/commands.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QTreeWidget>

namespace mapwright {

/// Lists the commands and rebinds their shortcuts. A shortcut that is already in use moves to the
/// new command.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(Commands& commands);

private:
    void bind(const QKeySequence& keys);
    void sync();

    Commands& m_commands;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_keys;
    QLabel* m_note;
};

} // namespace mapwright
