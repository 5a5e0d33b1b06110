#pragma once

#include "core/formats/ldtk/export_state.h"
#include "core/formats/ldtk/field_codec.h"

namespace mapwright::ldtk {

/// Writes the fields of entities and levels, and defines those that the original project lacks.
class FieldWriter {
public:
    /// The properties of one entity or level.
    struct Values {
        Properties defaults;
        Properties own;
        /// The `fieldInstances` that it had in the original project.
        QJsonValue original;
    };

    explicit FieldWriter(ExportState& state);

    /// Adds a definition to `definitions` for each property that has none, and the enum values that
    /// are missing.
    void define(QList<QJsonObject>& definitions, const Values& values);
    /// Returns an instance for each definition. `codec` needs no enums and no folder.
    QJsonArray write(const QList<QJsonObject>& definitions, const Values& values, FieldCodec codec);
    QJsonArray enums() const { return arrayOf(m_enums); }
    QJsonArray externalEnums() const { return arrayOf(m_externalEnums); }

private:
    /// Returns an empty object if LDtk has no such type of field.
    QJsonObject definitionFor(const Property& property, const QList<QJsonObject>& others);
    QJsonObject& enumFor(const Property& element, const QString& name);
    void addEnumValues(const QJsonObject& definition, const Property& property);
    QJsonObject instanceFor(const QJsonObject& definition, const Values& values,
                            const FieldCodec& codec);

    ExportState& m_state;
    QList<QJsonObject> m_enums;
    QList<QJsonObject> m_externalEnums;
};

} // namespace mapwright::ldtk
