#include "editor/cli/arguments.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/recipe.h"

#include "core/base/lookup.h"
#include <QRegularExpression>

namespace mapwright::cli {

namespace {

/// Parses two integers with one of `separators` between them. The absolute value of each must not
/// exceed the maximum side of a level.
std::optional<QPoint> parsePair(const QString& text, const QString& separators)
{
    const QStringList parts = text.split(QRegularExpression(u'[' + separators + u']'));
    bool hasFirst = false;
    bool hasSecond = false;
    const QPoint pair(parts.value(0).toInt(&hasFirst), parts.value(1).toInt(&hasSecond));
    const QPoint reach(limits::levelSide, limits::levelSide);
    if (parts.size() != 2 || !hasFirst || !hasSecond || !QRect(-reach, reach).contains(pair))
        return std::nullopt;
    return pair;
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& arguments)
    : m_options(command.options)
{
    m_parser.setApplicationDescription(command.summary);
    m_parser.addOptions(command.options);
    m_parser.addOption({QStringList{"h", "help"}, Tr::tr("Show this help.")});
    // The parser does not support commands, so the command name is added to the usage line as a
    // prefix of the first operand.
    QString prefix = command.name + u' ';
    for (const Command::Operand& operand : command.operands)
        m_parser.addPositionalArgument(operand.name, operand.help,
                                       std::exchange(prefix, {}) + operand.name +
                                           (operand.repeats ? "..." : ""));
    if (command.operands.isEmpty())
        m_parser.addPositionalArgument(command.name, Tr::tr("Takes no arguments."));

    const auto refuse = [&](const QString& cause) {
        throw Error(Tr::tr("%1 See \"mapwright-cli %2 --help\".").arg(cause, command.name));
    };
    const bool isParsed = m_parser.parse(arguments);
    if (has("help"))
        return;
    if (!isParsed)
        refuse(m_parser.errorText());
    const QStringList given = m_parser.positionalArguments().mid(1);
    if (given.size() < command.operands.size())
        refuse(Tr::tr("%1 is missing.").arg(command.operands[given.size()].name));
    if (given.size() > command.operands.size() &&
        !findBy(command.operands, &Command::Operand::repeats, true))
        refuse(Tr::tr("\"%1\" is one argument too many.").arg(given[command.operands.size()]));
}

QStringList Arguments::optionsBut(const QStringList& names) const
{
    QStringList words;
    for (const QCommandLineOption& option : m_options) {
        const QString name = option.names().last();
        if (has(name) && !names.contains(name))
            words << "--" + name
                  << (option.valueName().isEmpty() ? QStringList() : m_parser.values(name));
    }
    return words;
}

std::optional<QString> Arguments::text(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    if (m_parser.value(option).isEmpty())
        expected(option, Tr::tr("a text that is not empty"));
    return m_parser.value(option);
}

std::optional<quint64> Arguments::seed(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    const std::optional<quint64> value = parseSeed(m_parser.value(option));
    if (!value)
        expected(
            option,
            Tr::tr("a whole number from %1 to %2").arg(0).arg(std::numeric_limits<quint64>::max()));
    return value;
}

std::optional<double> Arguments::number(const QString& option, double minimum, double maximum) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const double value = m_parser.value(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < minimum || value > maximum)
        expected(option, Tr::tr("a number from %1 to %2").arg(minimum).arg(maximum));
    return value;
}

std::optional<int> Arguments::integer(const QString& option, int minimum, int maximum) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = m_parser.value(option).toInt(&isNumber);
    if (!isNumber || value < minimum || value > maximum)
        expected(option, Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
    return value;
}

std::optional<QSize> Arguments::size(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    const QPoint sides = parsePair(m_parser.value(option), "xX×").value_or(QPoint());
    const QSize value(sides.x(), sides.y());
    if (!limits::isLevelSize(value))
        expected(option,
                 Tr::tr("a size such as 48x32, each side from 1 to %1").arg(limits::levelSide));
    return value;
}

std::optional<QPoint> Arguments::point(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    const std::optional<QPoint> value = parsePair(m_parser.value(option), ",");
    if (!value)
        expected(option,
                 Tr::tr("a cell such as 4,10, each number from -%1 to %1").arg(limits::levelSide));
    return value;
}

std::optional<int> Arguments::oneOf(const QString& option, const QStringList& names) const
{
    if (!has(option))
        return std::nullopt;
    const qsizetype index = names.indexOf(m_parser.value(option).toLower());
    if (index < 0)
        expected(option, Tr::tr("one of %1").arg(names.join(", ")));
    return int(index);
}

void Arguments::expected(const QString& option, const QString& what) const
{
    throw Error(
        Tr::tr("%1 must be %2, not \"%3\"").arg("--" + option, what, m_parser.value(option)));
}

} // namespace mapwright::cli
