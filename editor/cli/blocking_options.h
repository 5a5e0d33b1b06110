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
    /// Throws Error for a layer or a tileset that none of the levels had.
    void requireAllFound() const;

    /// Returns the rules that the options have given so far, by name.
    const Conventions& byName() const { return m_byName; }

private:
    const Arguments& m_args;
    /// For each value of an option, why it matched no level, or an empty string if it matched one.
    QMap<QString, QString> m_failures;
    Conventions m_byName;
};

/// Applies the options to one level, which must have all that they name.
void applyBlockingOptions(const Arguments& args, OpenedLevel& opened);

/// Prints a hint about these options, with the level's layers that they can name.
void printBlockingHint(const Level& level);

} // namespace mapwright::cli
