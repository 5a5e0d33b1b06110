#pragma once

#include "core/model/legend.h"

#include <QVariant>

namespace mapwright {

/// One setting of a generator. The form, the command line and the reference are all built from it.
struct MAPWRIGHT_EXPORT Parameter {
    /// The values are, in order: int, double (a percentage), bool, a choice's key, a terrain's key,
    /// an entity type's key, a text map with line feeds between its rows, one line of text,
    /// a room graph in Graphviz's language, and the names of prefabs with commas between them.
    enum class Type {
        Integer,
        Share,
        Flag,
        Choice,
        Terrain,
        Entity,
        Example,
        Text,
        Graph,
        Prefabs
    };

    /// The maximum width and height of an example, in cells.
    static constexpr int exampleSide = 256;

    struct Choice {
        QString key;
        QString label;

        bool operator==(const Choice&) const = default;
    };

    /// A condition on another parameter of the same generator.
    struct Dependency {
        QString key;
        /// The choice that it must have. If empty, it must be set: not 0, false or empty.
        QString choice;
        bool isNegated = false;

        bool operator==(const Dependency&) const = default;
    };

    QString key;
    Type type = Type::Integer;
    QVariant defaultValue;
    QString label;
    QString help;
    int minimum = 0;
    int maximum = 100;
    QList<Choice> choices;
    /// If true, the form shows the parameter in a collapsed section.
    bool isAdvanced = false;
    /// If true, it has no effect once the step has a graph, and the form then hides it.
    bool isReplacedByGraph = false;
    /// If set, a Terrain or Entity parameter may be empty, and the form shows this label for the
    /// empty value.
    QString noneLabel;
    /// It has an effect only while all of these hold. Otherwise the form disables it.
    QList<Dependency> dependencies;
    /// If true, its value is part of the step's name. Of several, the last that is set counts.
    bool namesStep = false;

    static Parameter integer(const QString& key, int value, int minimum, int maximum,
                             const QString& label, const QString& help);
    static Parameter share(const QString& key, double value, const QString& label,
                           const QString& help);
    static Parameter flag(const QString& key, bool value, const QString& label,
                          const QString& help);
    /// Declares a choice. The first entry is the default.
    static Parameter choice(const QString& key, const QList<Choice>& choices, const QString& label,
                            const QString& help);
    static Parameter terrain(const QString& key, const QString& value, const QString& label,
                             const QString& help);
    static Parameter entity(const QString& key, const QString& value, const QString& label,
                            const QString& help);
    /// Declares a small example map. The step stores the map itself, so a reroll needs no file.
    static Parameter example(const QString& key, const QStringList& rows, const QString& label,
                             const QString& help);
    /// Declares a line of text that is empty by default.
    static Parameter text(const QString& key, const QString& label, const QString& help);
    /// Declares a room graph that is empty by default. The step stores its text.
    static Parameter graph(const QString& key, const QString& label, const QString& help);

    /// Declares the parameter `prefabs`, which chooses what Generation::prefabs() returns.
    static Parameter prefabs();

    Parameter advanced() const;
    Parameter replacedByGraph() const;
    Parameter orNone(const QString& none) const;
    /// These add a dependency on the parameter `other`.
    Parameter onlyIf(const QString& other, const QString& choice = {}) const;
    Parameter unless(const QString& other) const;
    Parameter namingStep() const;

    /// Returns true if the valid values depend on the project's legend.
    bool dependsOnLegend() const { return type >= Type::Terrain && type < Type::Text; }

    /// Returns the default value, or its substitute if the project has renamed or removed that
    /// terrain or entity type.
    QVariant defaultIn(const Legend& legend) const;

    /// Returns a description of the valid values.
    QString describeRange(const Legend& legend) const;

    /// Converts `value`, which may be typed or text, to this parameter's type. Throws Error if the
    /// value is invalid.
    QVariant checked(const QVariant& value, const Legend& legend) const;

    bool operator==(const Parameter&) const = default;
};

} // namespace mapwright
