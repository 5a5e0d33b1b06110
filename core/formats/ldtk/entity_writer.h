#pragma once

#include "core/formats/ldtk/layer_definitions.h"
#include "core/formats/ldtk/level_draft.h"

namespace mapwright::ldtk {

/// Writes the entities and the fields of all levels of an export.
class EntityWriter {
public:
    /// Defines every entity type and field that the drafts use.
    EntityWriter(ExportState& state, const LayerDefinitions& layers,
                 const QList<LevelDraft>& drafts);

    /// Adds the draft's `fieldInstances`, and the `entityInstances` of its layers. Its place in the
    /// world must be known.
    void write(LevelDraft& draft);
    /// Adds the entities, the enums and the level fields to the project's `defs`.
    void addDefinitions(QJsonObject& definitions) const;
    /// Returns the table of contents for the drafts that have been written.
    QJsonArray tableOfContents() const;

private:
    struct Type {
        QJsonObject json;
        QList<QJsonObject> fields;
        QJsonArray contents;
    };

    static QString typeKeyOf(const MapObject& object)
    {
        return object.type.isEmpty() ? "object" : object.type;
    }
    Type& typeFor(const LevelDraft& draft, const LevelDraft::Entity& entity);
    FieldWriter::Values valuesOf(const LevelDraft::Entity& entity) const;
    FieldWriter::Values valuesOf(const Level& level) const;
    FieldCodec codecFor(const LevelDraft& draft) const;
    QJsonObject instanceOf(const LevelDraft& draft, const LevelDraft::Entity& entity);
    static void addToContents(Type& type, const QJsonObject& reference, const QJsonObject& instance,
                              QPoint worldPixel);

    ExportState& m_state;
    const LayerDefinitions& m_layers;
    FieldWriter m_fields;
    QList<Type> m_types;
    /// The index in m_types of each entity type's key.
    QHash<QString, qsizetype> m_typeIndexes;
    /// The types that have no sprite in some level. A field can give an entity a sprite, but not
    /// take its type's away.
    QSet<QString> m_typesShownAsShapes;
    QList<QJsonObject> m_levelFields;
    /// The value of a reference to each entity by its iid, and the iids by level id and object id.
    QHash<QString, QJsonObject> m_references;
    QHash<std::pair<int, int>, QString> m_iids;
};

} // namespace mapwright::ldtk
