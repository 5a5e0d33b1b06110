#pragma once

#include "core/generate/generator.h"

namespace mapwright::scatter {

/// The values that a step gives to the fields of its entities.
class FieldValues {
public:
    /// Throws GenerationError if the parameter `fields` cannot be understood or does not suit the
    /// type's fields.
    FieldValues(Generation& generation, const EntityType* type);

    bool needsDistance() const;
    /// `distance` runs from 0 at the start to 1 at the farthest cell. The result depends on nothing
    /// but the seed and the arguments.
    Properties at(QPoint cell, double distance) const;

private:
    struct Field {
        enum class Kind { Choice, Range, Rising };

        /// The name and the type.
        Property property;
        Kind kind = Kind::Choice;
        /// The choices, or the two ends.
        QVariantList values;
    };

    static Field parse(const QString& text, const EntityType& type);

    quint64 m_seed;
    std::vector<Field> m_fields;
};

} // namespace mapwright::scatter
