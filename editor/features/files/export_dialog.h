#pragma once

#include "core/model/project.h"

#include <QDialog>

namespace mapwright {

class Form;
struct ExportOption;

/// Asks where and how to export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `isForAll`, asks for a folder, and only the folder and the extension of the path are
    /// used, unless the format exports all levels by itself.
    ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll, Project project,
                 int levelId);

    const ExportSettings& settings() const { return m_settings; }
    /// Makes Enter mean Export and run, and puts the cursor into the command's field.
    void preferRunning();
    /// Returns true if the dialog was accepted with Export and run.
    bool runsCommand() const { return m_runsCommand; }

private:
    void sync();
    void addRows(const QList<ExportOption>& options, const QList<int>& levelIds,
                 bool asksForFolder);
    void acceptAndRun();

    ExportSettings m_settings;
    bool m_isForAll;
    Project m_project;
    int m_levelId;
    Form* m_form;
    QWidget* m_targetField = nullptr;
    QWidget* m_commandField = nullptr;
    QPushButton* m_runButton = nullptr;
    bool m_runsCommand = false;
    bool m_showsMore;
};

} // namespace mapwright
