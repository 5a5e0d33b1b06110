#pragma once

#include "editor/cli/command.h"

#include <QCommandLineParser>
#include <QPoint>
#include <QSize>

#include <optional>

namespace mapwright::cli {

/// The arguments given to one command. An option's value is unset if the option was not given;
/// if it is not of the kind asked for, the accessor throws an Error that says what would be.
class Arguments {
public:
    /// `arguments` start with the program and the command's name. Throws Error if they do not suit
    /// the command, unless they ask for help.
    Arguments(const Command& command, const QStringList& arguments);

    QString help() const { return m_parser.helpText(); }

    QString operand(int index) const { return m_parser.positionalArguments().at(index + 1); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// Every value of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }

    std::optional<QString> text(const QString& option) const;
    std::optional<quint64> seed(const QString& option) const;
    std::optional<double> number(const QString& option, double minimum, double maximum) const;
    std::optional<int> integer(const QString& option, int minimum, int maximum) const;
    /// From `WxH`: a size that a level can have.
    std::optional<QSize> size(const QString& option) const;
    /// From `X,Y`.
    std::optional<QPoint> point(const QString& option) const;
    /// The position of the value among `names`, whatever its letter case.
    std::optional<int> oneOf(const QString& option, const QStringList& names) const;

private:
    [[noreturn]] void expected(const QString& option, const QString& what) const;

    QCommandLineParser m_parser;
};

} // namespace mapwright::cli
