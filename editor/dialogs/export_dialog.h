#pragma once

#include "core/model/level.h"

#include <QDialog>

namespace mapwright {

/// Asks where and how to export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// For all levels it asks for a folder, and only the folder and the ending of the path count.
    ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll);

    const ExportSettings& settings() const { return m_settings; }

private:
    ExportSettings m_settings;
};

} // namespace mapwright
