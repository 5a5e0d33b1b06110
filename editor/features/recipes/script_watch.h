#pragma once

#include "editor/ui/window/context.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Generates the current level again when one of its scripts is saved.
class ScriptWatch : public QObject {
    Q_OBJECT

public:
    ScriptWatch(Context& context, QObject* parent);

signals:
    /// Emitted when a script has changed, appeared or disappeared.
    void changed();

private:
    void followLevel();
    void look();

    Context& m_context;
    /// By path. The digest is empty for a file that is missing.
    QMap<QString, QString> m_digests;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace mapwright
