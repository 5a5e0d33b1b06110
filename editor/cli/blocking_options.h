#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// Returns the options that say what blocks in a map, and what its objects and symbols are.
QList<QCommandLineOption> blockingOptions();

/// Applies blockingOptions() to any number of levels. If the options say what blocks in a level,
/// they replace what its own rules say.
class BlockingOptions {
public:
    explicit BlockingOptions(const Arguments& args) : m_args(args) {}

    /// Throws Error for an invalid value. A layer or a tileset that the level does not have is
    /// skipped.
    void applyTo(const Project& project, Level& level);
    /// Applies the options that name the kinds of side view, after the level has got its view. With
    /// `--view side`, what they leave open is taken from the map's names, with a message.
    void applyKinds(Project& project, Level& level);
    /// Throws Error for a layer or a tileset that none of the levels had.
    void requireAllFound() const;

    /// Returns the rules that the options have given so far, by name.
    Conventions byName() const;

private:
    void addIfPossible(const QString& value, const std::function<void()>& add);
    Conventions kindsFor(const Project& project, const Level& level);

    const Arguments& m_args;
    /// For each value of an option, why it matched no level, or an empty string if it matched one.
    QMap<QString, QString> m_failures;
    Conventions m_byName;
    Conventions m_forSideView;
    /// The guessed options that have been printed.
    QStringList m_guesses;
};

/// Applies the blocking options and the movement options to the levels.
void applyRuleOptions(const Arguments& args, Project& project, const QList<int>& levelIds,
                      BlockingOptions& blocking);

/// Prints a hint about these options, with the level's layers that they can name.
void printBlockingHint(const Level& level);

} // namespace mapwright::cli
