#pragma once

#include "editor/ui/window/commands.h"

#include <QDialog>

namespace mapwright {

/// Edits the appearance, language, backups and shortcuts. Each change is saved immediately.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(QWidget& parent, Commands& commands);
};

} // namespace mapwright
