#pragma once

#include "core/generate/generator.h"
#include "core/model/recipe.h"

namespace mapwright {

/// The generators at hand. Plugins are never unloaded, so copies stay valid on any thread.
class MAPWRIGHT_EXPORT GeneratorRegistry {
public:
    struct Entry {
        GeneratorInfo info;
        const Generator* generator = nullptr;
    };

    /// `MAPWRIGHT_PLUGIN_PATH`, the user's data folder and the install, strongest first.
    static QStringList standardFolders();

    /// Loads every module in the folders. Of two with one id, the first wins.
    static GeneratorRegistry load(const QStringList& folders);

    /// `generator` must outlive the registry. Throws Error if its declarations are unsound.
    void add(const Generator& generator);

    /// Sorted by id.
    const QList<Entry>& entries() const { return m_entries; }
    const Entry* find(const QString& id) const;
    /// Like find(), but throws Error, naming the generators there are.
    const Entry& require(const QString& id) const;

    /// One sentence for each module that could not be used.
    const QStringList& problems() const { return m_problems; }

private:
    void loadModule(const QString& path);

    QList<Entry> m_entries;
    QStringList m_problems;
};

} // namespace mapwright
