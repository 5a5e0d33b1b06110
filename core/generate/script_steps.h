#pragma once

#include "core/generate/generator_registry.h"

#include <memory>

namespace mapwright {

// Steps whose generator is a Lua script. The id of such a generator is its file: a bare name for a
// script in the user's folder, or else an absolute path. The step carries what the script declared
// when it last ran, so everything but generating works without running any of the script.

class Script;
struct Level;

/// What a step knows of its script.
struct StepScript {
    /// Its generator is null until the script has been loaded.
    GeneratorRegistry::Entry entry;
    /// The Script::digestOf() of the source that `entry` is from, or empty if that is unknown.
    QString digest;
    std::shared_ptr<const Script> loaded;

    bool operator==(const StepScript& other) const
    {
        return digest == other.digest && entry.info == other.entry.info;
    }
};

/// The key under which Step::parameters has the StepScript. No parameter can have this key.
inline constexpr QLatin1StringView stepScriptKey("$script");

/// Returns true for the id of a script, or for a path to one.
MAPWRIGHT_EXPORT bool isScriptId(const QString& id);
MAPWRIGHT_EXPORT QString userScriptFolder();
MAPWRIGHT_EXPORT QString scriptIdOf(const QString& path);
MAPWRIGHT_EXPORT QString scriptPathOf(const QString& id);
/// Returns the paths of the scripts that the levels' steps name.
MAPWRIGHT_EXPORT QStringList scriptPathsOf(const QList<Level>& levels);

/// Returns null if the step has no script. The result is valid while the step keeps that script.
MAPWRIGHT_EXPORT const StepScript* scriptOf(const Step& step);
/// Records a script's declarations in a step.
MAPWRIGHT_EXPORT void setScript(Step& step, const GeneratorInfo& info, const QString& digest = {});

enum class ScriptFile { Unchanged, Changed, Missing };
/// Compares a script step's file with the one that it last ran. Runs nothing.
MAPWRIGHT_EXPORT ScriptFile stateOfScript(const Step& step);
/// Returns the worst state among the scripts of the enabled steps. Runs nothing.
MAPWRIGHT_EXPORT ScriptFile stateOfScripts(const Recipe& recipe);

// The functions below run the top level of scripts, once for each version of a file.

/// Returns what a script declares. Throws Error if it cannot be read or fails.
MAPWRIGHT_EXPORT GeneratorInfo declarationsOf(const QString& id);
/// Returns the generators in the user's folder of scripts, by file name. One that fails has
/// Script::plainInfo(), and adds a message to `problems`.
MAPWRIGHT_EXPORT QList<GeneratorInfo> userScripts(QStringList* problems = nullptr);
/// Gives each enabled script step its file as it is now. A value that was at its default follows a
/// new default, and one that has become invalid is replaced. Throws Error if a script cannot be
/// read or fails.
MAPWRIGHT_EXPORT void loadScripts(Recipe& recipe);

} // namespace mapwright
