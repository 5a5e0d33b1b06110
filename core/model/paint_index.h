#pragma once

#include "core/model/object_places.h"
#include "core/model/object_ref.h"
#include "core/model/project.h"

namespace mapwright {

/// An index of a layer's hand-placed objects, by place, id, origin and type. It never changes, so
/// any thread may use it.
///
/// It shares the layer's list. Writing to the list therefore copies it, and the index is then no
/// longer that of the layer. Searches fall back on a scan until indexPaint() is called again.
class MAPWRIGHT_EXPORT PaintIndex {
public:
    explicit PaintIndex(const QList<MapObject>& objects);
    /// Shares the tables of `earlier`. `changed` has the positions where `objects` differs from the
    /// list that those tables were made for, in order.
    PaintIndex(QList<MapObject> objects, const PaintIndex& earlier, std::vector<int> changed);

    /// Returns null if the layer has no index, or has changed since it was made.
    static const PaintIndex* of(const ObjectLayer& layer);

    const QList<MapObject>& objects() const { return m_objects; }
    /// Appends the positions of the objects, in no particular order.
    void find(const ObjectQuery& query, std::vector<int>& positions) const;
    /// These two return the position of the first such object, or -1.
    int withId(int id) const;
    int withOrigin(const QString& origin) const;
    /// Returns the entities of a type and the shapes of that class, in no particular order.
    QList<const MapObject*> entitiesOfType(const QString& type) const;
    /// Returns the positions of the objects that have a reference, a point or a path, in order.
    std::vector<int> pointingObjects() const;

    /// Returns the positions that the shared tables do not cover, in order.
    const std::vector<int>& changed() const { return m_changed; }
    bool sharesTablesWith(const PaintIndex& other) const { return m_shared == other.m_shared; }

private:
    struct Tables {
        ObjectPlaces places;
        ObjectKeys ids;
        ObjectKeys origins;
        ObjectKeys types;
        std::vector<int> pointing;

        void add(const MapObject& object, int position);
        void sort();
    };

    /// Returns true if what the shared tables say about this position still holds.
    bool isCovered(int position) const;
    template <typename Matches>
    int findKey(ObjectKeys Tables::*keys, size_t hash, const Matches& matches) const;

    QList<MapObject> m_objects;
    std::shared_ptr<const Tables> m_shared;
    std::vector<int> m_changed;
    /// The tables of the changed positions.
    Tables m_own;
};

/// Gives each layer with many hand-placed objects an index, unless it has a valid one. After a
/// small edit, only the changed objects are indexed again. A draft is derived from the same level
/// many times, so `isDraft` lets more objects change before all are indexed anew.
///
/// Do not write through a reference to an object that was taken before this call.
MAPWRIGHT_EXPORT void indexPaint(Level& level, bool isDraft = false);
MAPWRIGHT_EXPORT void indexPaint(Project& project);
/// Also builds the indexes of the bases, which are otherwise built by the first search.
MAPWRIGHT_EXPORT void indexAllObjects(Project& project);

/// Returns positions, in order, that include all those where the layers' hand-placed objects
/// differ, or where only one has an object. Returns nullopt if there are thousands.
MAPWRIGHT_EXPORT std::optional<std::vector<int>> changedPaint(const ObjectLayer& before,
                                                              const ObjectLayer& after);

/// Saves `draft` from copying its long lists of objects when it is edited. It gets the lists of
/// `spare`, an earlier draft that is no longer needed, with their differences undone.
MAPWRIGHT_EXPORT void reusePaint(Level& draft, Level spare);

/// Returns the hand-placed objects that the query may find, in list order.
MAPWRIGHT_EXPORT QList<const MapObject*> paintNear(const ObjectLayer& layer,
                                                   const ObjectQuery& query);
/// Returns the hand-placed objects that have a reference, a point or a path, in list order.
MAPWRIGHT_EXPORT QList<const MapObject*> pointingPaint(const ObjectLayer& layer);
/// Returns the first hand-placed object that `ref` names, or null. Ignores the layer in `ref`.
MAPWRIGHT_EXPORT const MapObject* findInPaint(const ObjectLayer& layer, const ObjectRef& ref);
/// Returns the first hand-placed object with that id, or null.
MAPWRIGHT_EXPORT const MapObject* paintWithId(const ObjectLayer& layer, int id);

} // namespace mapwright
