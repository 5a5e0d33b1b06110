#pragma once

#include "editor/ui/window/commands.h"

#include <QDialog>

namespace mapwright {

/// The appearance, the language, backups and shortcuts. Each change is kept at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(QWidget& parent, Commands& commands);
};

} // namespace mapwright
