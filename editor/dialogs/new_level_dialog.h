#pragma once

#include "core/generate/recipe_runner.h"

#include <QDialog>

namespace mapwright {

/// Asks for the generator, name, size and theme of a new level.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    NewLevelDialog(QWidget& parent, const Project& project, const GeneratorRegistry& generators);

    /// Empty, with a recipe that is still to be run.
    Level level() const;

private:
    Level m_level;
    QString m_suggestedName;
};

} // namespace mapwright
