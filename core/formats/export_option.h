#pragma once

#include "core/model/export_settings.h"

#include <QVariant>

#include <functional>

namespace mapwright {

struct Level;
struct Project;

/// One setting of a format's exports, as data. The export dialog and the command line are built
/// from these.
struct ExportOption {
    enum class Type {
        /// The value is an index in `choices`.
        Choice,
        Flag,
        /// A factor from limits::minScale to limits::maxScale.
        Scale,
        /// A whole number from 0 to `maximum`.
        Number,
        /// A QStringList with the names of layers.
        Layers,
    };

    struct Choice {
        /// The value on the command line.
        QString key;
        /// Empty if the other settings rule this choice out. The dialog then hides it.
        QString label;
    };

    /// The option on the command line, without the dashes.
    QString key;
    Type type = Type::Choice;
    QString label;
    QString toolTip;
    /// The text for `--help`, which is not translated. A choice's `%1` becomes its keys.
    QString usage;
    QList<Choice> choices;
    int maximum = 0;
    /// For Layers: returns the names to choose from, bottom first. It may be slow, and may be
    /// called on any thread.
    std::function<QStringList(const Project&, const Level&)> layerNames;
    std::function<QVariant(const ExportSettings&)> read;
    std::function<void(ExportSettings&, const QVariant&)> write;

    /// Returns this option with `read` and `write` set to access that member.
    template <typename T>
    ExportOption storedIn(T ExportSettings::*member) &&
    {
        using Value = std::conditional_t<std::is_enum_v<T>, int, T>;
        read = [member](const ExportSettings& settings) {
            return QVariant(Value(settings.*member));
        };
        write = [member](ExportSettings& settings, const QVariant& value) {
            settings.*member = T(value.value<Value>());
        };
        return std::move(*this);
    }
};

} // namespace mapwright
