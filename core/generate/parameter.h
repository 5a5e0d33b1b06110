#pragma once

#include "core/model/legend.h"

#include <QVariant>

namespace mapwright {

/// One setting of a generator. The form, the command line and the reference all come from this.
struct MAPWRIGHT_EXPORT Parameter {
    /// Values are int, double (a percentage), bool, a choice's key, a terrain's key, an entity
    /// type's key, and a text map with a line feed between its rows.
    enum class Type { Integer, Share, Flag, Choice, Terrain, Entity, Example };

    /// An example is at most this many cells wide and high.
    static constexpr int exampleSide = 256;

    struct Choice {
        QString key;
        QString label;
    };

    QString key;
    Type type = Type::Integer;
    QVariant defaultValue;
    QString label;
    QString help;
    int minimum = 0;
    int maximum = 100;
    QList<Choice> choices;
    /// The form folds these away.
    bool isAdvanced = false;
    /// A terrain or an entity type may be left empty. The form shows this label for that.
    QString noneLabel;

    static Parameter integer(const QString& key, int value, int minimum, int maximum,
                             const QString& label, const QString& help);
    static Parameter share(const QString& key, double value, const QString& label,
                           const QString& help);
    static Parameter flag(const QString& key, bool value, const QString& label,
                          const QString& help);
    /// The first choice is the default.
    static Parameter choice(const QString& key, const QList<Choice>& choices, const QString& label,
                            const QString& help);
    static Parameter terrain(const QString& key, const QString& value, const QString& label,
                             const QString& help);
    static Parameter entity(const QString& key, const QString& value, const QString& label,
                            const QString& help);
    /// A small map to learn from. The step holds the map itself, so a reroll needs no file.
    static Parameter example(const QString& key, const QStringList& rows, const QString& label,
                             const QString& help);
    Parameter advanced() const;
    Parameter orNone(const QString& none) const;

    /// Whether its values name things that only some projects have.
    bool dependsOnLegend() const { return type >= Type::Terrain; }

    /// Returns the default, or what stands for it in a project that has renamed or removed that
    /// terrain or entity type.
    QVariant defaultIn(const Legend& legend) const;

    /// The values it takes, in words.
    QString describeRange(const Legend& legend) const;

    /// `value`, typed or as text, converted to this parameter's type. Throws Error if it is not one
    /// of the values it takes.
    QVariant checked(const QVariant& value, const Legend& legend) const;
};

} // namespace mapwright
