#pragma once

#include "core/base/file_io.h"
#include "core/generate/script_steps.h"
#include "tests/plugins/trial.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// A trial whose last step is a script in a folder of its own.
struct ScriptTrial : Trial {
    /// The recipe has only the script, unless `before` names a generator.
    explicit ScriptTrial(const QByteArray& source, QSize size = {8, 6}, const QString& before = {},
                         const QString& fileName = "test.lua")
        : Trial(before.isEmpty() ? "cave" : before, size), path(folder.filePath(fileName))
    {
        if (before.isEmpty())
            level.recipe.steps.clear();
        save(source);
        appendStep(level.recipe, declarationsOf(path));
        prepareForRecipe();
    }

    void save(const QByteArray& source) const { writeFile(path, source); }

    /// Runs the recipe, and returns what the script printed, with spaces for tabs.
    QStringList printed(quint64 seed = 1)
    {
        QStringList all;
        level.recipe.seed = seed;
        runRecipe(project, level, generators,
                  {.printed = [&](const QString&, const QStringList& lines) { all = lines; }});
        return all.replaceInStrings("\t", " ");
    }

    QTemporaryDir folder;
    QString path;
};

/// Returns a script whose function `generate` has this body, which begins on line 1.
inline QByteArray generating(const QByteArray& body, const QByteArray& declarations = {})
{
    return "function generate(level, params) " + body + "\nend\n" + declarations;
}

} // namespace mapwright::test
