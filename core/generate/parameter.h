#pragma once

#include "core/model/legend.h"

#include <QVariant>

namespace mapwright {

/// One setting of a generator. The form, the command line and the reference all come from this.
struct MAPWRIGHT_EXPORT Parameter {
    /// Values are int, double (a percentage), bool, a choice's key and a terrain's key.
    enum class Type { Integer, Share, Flag, Choice, Terrain };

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
    Parameter advanced() const;

    /// The values it takes, in words.
    QString describeRange(const Legend& legend) const;

    /// `value`, typed or as text, converted to this parameter's type. Throws Error if it is not one
    /// of the values it takes.
    QVariant checked(const QVariant& value, const Legend& legend) const;
};

} // namespace mapwright
