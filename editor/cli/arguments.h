#pragma once

#include "editor/cli/command.h"

#include <QCommandLineParser>
#include <QPoint>
#include <QSize>

#include <optional>

namespace mapwright::cli {

/// The arguments of one command. An accessor returns nullopt if its option was not given. If the
/// value is invalid, the accessor throws an Error that describes the valid values.
class Arguments {
public:
    /// Parses `arguments`, which start with the program and the command name. Throws Error if they
    /// are invalid for the command, unless they ask for help.
    Arguments(const Command& command, const QStringList& arguments);

    QString help() const { return m_parser.helpText(); }

    QString operand(int index) const { return m_parser.positionalArguments().at(index + 1); }
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// Returns all values of a repeatable option.
    QStringList texts(const QString& option) const
    {
        return m_parser.optionNames().contains(option) ? m_parser.values(option) : QStringList();
    }

    /// Returns each option that was given, except those named, with its values, in a fixed order.
    QStringList optionsBut(const QStringList& names) const;

    std::optional<QString> text(const QString& option) const;
    std::optional<quint64> seed(const QString& option) const;
    std::optional<double> number(const QString& option, double minimum, double maximum) const;
    std::optional<int> integer(const QString& option, int minimum, int maximum) const;
    /// Parses `WxH` as a valid level size.
    std::optional<QSize> size(const QString& option) const;
    /// Parses `X,Y`.
    std::optional<QPoint> point(const QString& option) const;
    /// Returns the index of the value in `names`, ignoring case.
    std::optional<int> oneOf(const QString& option, const QStringList& names) const;

private:
    [[noreturn]] void expected(const QString& option, const QString& what) const;

    QList<QCommandLineOption> m_options;
    QCommandLineParser m_parser;
};

} // namespace mapwright::cli
