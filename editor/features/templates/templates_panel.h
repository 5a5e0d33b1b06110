#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QListWidget;

namespace mapwright {

/// Lists the templates that the level uses and those in its project's folder, with their pictures.
class TemplatesPanel : public QWidget {
    Q_OBJECT

public:
    TemplatesPanel(Workspace& workspace, const QList<QAction*>& actions);

    /// Reads the files again, the next time that the panel is seen.
    void reload();

signals:
    void chosen(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString path;
        /// Null unless the template is a tile.
        QImage picture;
        QString failure;
    };

    static QList<Entry> findTemplates(Project project, const Level& level,
                                      const QString& documentPath, const StopToken& stop);
    void present(const QList<Entry>& entries);

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_note;
    BackgroundJob<QList<Entry>> m_job;
    QList<ObjectTemplate> m_used;
    bool m_isOutdated = true;
};

} // namespace mapwright
