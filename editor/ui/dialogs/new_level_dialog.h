#pragma once

#include "core/generate/recipe_runner.h"

#include "core/generate/preset.h"
#include <QDialog>

namespace mapwright {

class Form;

/// Asks for the preset or generator, name, size, view and theme of a new level.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    /// `ownTheme`, unless it is empty, is suggested in place of a built-in theme.
    NewLevelDialog(QWidget& parent, const Project& project, const GeneratorRegistry& generators,
                   const QString& ownTheme);

    /// Returns an empty level whose recipe has not been run yet.
    Level level() const;
    /// Returns the project plus what the selected preset adds.
    const Project& project() const { return m_project; }

    /// Returns the chosen preset if it is a world, with the seed for its first level. Then level()
    /// and project() do not apply.
    const std::optional<Preset>& world() const { return m_world; }

private:
    void setView(View view);
    void showRows(Form& form);

    Project m_project;
    Level m_level;
    std::optional<Preset> m_world;
    QString m_suggestedName;
};

} // namespace mapwright
