#pragma once

#include "core/model/level.h"

#include <QDialog>

namespace mapwright {

class Form;

/// Asks where and how to export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// For all levels it asks for a folder, and only the folder and the ending of the path count.
    ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll);

    const ExportSettings& settings() const { return m_settings; }

private:
    void sync();

    ExportSettings m_settings;
    bool m_isForAll;
    Form* m_form;
};

} // namespace mapwright
