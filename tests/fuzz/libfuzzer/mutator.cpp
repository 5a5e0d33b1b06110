#include "tests/fuzz/libfuzzer/mutator.h"

#include "core/base/random.h"

#include <QList>
#include <QRegularExpression>

namespace mapwright::test {

namespace {

template <typename T>
T anyOf(const QList<T>& list, Random& random)
{
    return list[qsizetype(random.below(list.size()))];
}

/// One of the matches that start at or after a random place.
QRegularExpressionMatch someMatch(const QRegularExpression& pattern, const QString& text,
                                  Random& random)
{
    const auto match = pattern.match(text, qsizetype(random.below(text.size() + 1)));
    return match.hasMatch() ? match : pattern.match(text);
}

QString edgeNumber(Random& random)
{
    static const QStringList edges =
        QString("0 1 2 3 -1 -2 0.5 -0.0 1e-9 1e-320 7 15 17 31 33 63 64 65 254 255 256 1023 1024 "
                "8192 8193 32767 -32767 65536 99999 -99999 262143 1000000 -1000000 268435455 "
                "1073741823 1073741824 -1073741824 2147483647 -2147483648 2147483649 3758096385 "
                "4294967295 1e18 1e38 1e308 -1e308")
            .split(u' ');
    return anyOf(edges, random);
}

QString edgeText(Random& random)
{
    static const QStringList edges{"",    " ",    ".",      "nan",       "inf",
                                   "%1",  "a:/b", ":/none", "input.tmx", "input.tmj",
                                   "1:0", "\\n",  "&#10;",  "\\u0000",   "\\ud800"};
    return anyOf(edges, random);
}

} // namespace

QByteArray withPartChanged(const QByteArray& text, const QByteArray& donor, bool isPlain,
                           quint64 seed)
{
    static const QRegularExpression number(R"((?<![\w.+/-])-?\d+(\.\d+)?)");
    static const QRegularExpression value(R"([:=] ?"\K[^"]*(?="))");
    static const QRegularExpression attribute(R"( \w+="[^"]*"|"\w+": ?("[^"]*"|[\w.-]+),)");
    static const QRegularExpression part(
        R"(<\w+[^<>]*/>|<(\w+)[ >].*?</\1>|("\w+": ?)?(?<nest>[{[](?:[^][{}]++|(?&nest))*+[]}]),)",
        QRegularExpression::DotMatchesEverythingOption);

    static const QRegularExpression word(R"("[^"\n]*"|\w+)");
    static const QRegularExpression line(R"((?<=\n)[^\n]*\n)");
    using Patterns = QList<const QRegularExpression*>;
    static const Patterns ofMarkup{&number, &number, &value, &attribute, &part};
    static const Patterns ofPlainText{&number, &number, &word, &word, &line};

    Random random(seed);
    QString changed = QString::fromLatin1(text);
    const QRegularExpression& pattern = *anyOf(isPlain ? ofPlainText : ofMarkup, random);
    const QRegularExpressionMatch target = someMatch(pattern, changed, random);
    if (!target.hasMatch())
        return text;
    const QString other = someMatch(pattern, QString::fromLatin1(donor), random).captured();
    QStringList choices{other};
    if (&pattern == &number)
        choices << edgeNumber(random) << edgeNumber(random) << edgeNumber(random);
    else if (&pattern == &value)
        choices << edgeText(random);
    else if (&pattern == &word)
        choices << other << edgeNumber(random) << u'"' + edgeText(random) + u'"';
    else
        choices << QString() << target.captured() + other << target.captured().repeated(2);
    return changed.replace(target.capturedStart(), target.capturedLength(), anyOf(choices, random))
        .toLatin1();
}

} // namespace mapwright::test
