#pragma once

#include "core/generate/generator.h"
#include "core/model/recipe.h"

namespace mapwright {

/// The available generators. Plugins are never unloaded, so copies stay valid on any thread.
class MAPWRIGHT_EXPORT GeneratorRegistry {
public:
    struct Entry {
        GeneratorInfo info;
        const Generator* generator = nullptr;
    };

    /// Returns the plugin folders, highest priority first: `MAPWRIGHT_PLUGIN_PATH`, the user's data
    /// folder and the installation folder.
    static QStringList standardFolders();

    /// Loads every module in the folders. If two have the same id, the first is used.
    static GeneratorRegistry load(const QStringList& folders);

    /// `generator` must outlive the registry. Throws Error if its declarations are invalid.
    void add(const Generator& generator);

    /// Returns the generators, sorted by id.
    const QList<Entry>& entries() const { return m_entries; }
    const Entry* find(const QString& id) const;
    /// Works like find(), but throws an Error that lists the generators if the id is unknown.
    const Entry& require(const QString& id) const;
    /// These also work for a step that runs a script, and do not run it. Such an entry is valid
    /// while the step is, and its `generator` may be null.
    const Entry* find(const Step& step) const;
    const Entry& require(const Step& step) const;

    /// Returns one message for each module that could not be loaded.
    const QStringList& problems() const { return m_problems; }

private:
    void loadModule(const QString& path);

    QList<Entry> m_entries;
    QStringList m_problems;
};

} // namespace mapwright
