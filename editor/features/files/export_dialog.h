#pragma once

#include "core/model/project.h"

#include <QDialog>

namespace mapwright {

class Form;

/// Asks where and how to export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `isForAll`, asks for a folder, and only the folder and the extension of the path are
    /// used, unless the format exports all levels by itself.
    ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll, Project project,
                 int levelId);

    const ExportSettings& settings() const { return m_settings; }

private:
    void sync();

    ExportSettings m_settings;
    bool m_isForAll;
    Project m_project;
    int m_levelId;
    Form* m_form;
};

} // namespace mapwright
