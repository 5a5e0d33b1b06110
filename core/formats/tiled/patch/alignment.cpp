#include "core/formats/tiled/patch/alignment.h"

#include <QHash>
#include <algorithm>

namespace mapwright::tiled {

namespace {

/// Returns, for each of `from`, the index of the same part in `to`, or -1.
QList<qsizetype> matchByKey(const QList<PartName>& from, const QList<PartName>& to)
{
    QHash<QByteArray, QList<qsizetype>> places;
    for (qsizetype index = 0; index < to.size(); ++index)
        places[to[index].kind + '\0' + to[index].key].append(index);
    QList<qsizetype> matches;
    for (const PartName& name : from) {
        QList<qsizetype>& left = places[name.kind + '\0' + name.key];
        matches.append(left.isEmpty() ? -1 : left.takeFirst());
    }
    return matches;
}

/// `before` was read from `original`, so parts whose keys are spelled differently have the same
/// order.
QList<qsizetype> matchToOriginal(const QList<PartName>& before, const QList<PartName>& original)
{
    QList<qsizetype> matches = matchByKey(before, original);
    QList<bool> isMatched(original.size());
    QHash<QByteArray, std::pair<QList<qsizetype>, QList<qsizetype>>> rest;
    for (qsizetype index = 0; index < before.size(); ++index) {
        if (matches[index] < 0)
            rest[before[index].kind].first.append(index);
        else
            isMatched[matches[index]] = true;
    }
    for (qsizetype index = 0; index < original.size(); ++index) {
        if (!isMatched[index])
            rest[original[index].kind].second.append(index);
    }
    for (const auto& [own, others] : std::as_const(rest)) {
        for (qsizetype index = 0; own.size() == others.size() && index < own.size(); ++index)
            matches[own[index]] = others[index];
    }
    return matches;
}

/// If the change reorders parts, puts them into each other's places.
void followNewOrder(QList<AlignedPart>& parts)
{
    const auto isKept = [](const AlignedPart& part) { return part.before >= 0 && part.after >= 0; };
    QList<AlignedPart> kept;
    std::ranges::copy_if(std::as_const(parts), std::back_inserter(kept), isKept);
    std::ranges::sort(kept, {}, &AlignedPart::after);
    if (std::ranges::is_sorted(kept, {}, &AlignedPart::before))
        return;
    for (AlignedPart& part : parts) {
        if (isKept(part))
            part = kept.takeFirst();
    }
}

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

} // namespace

QList<AlignedPart> alignParts(const QList<PartName>& original, const QList<PartName>& before,
                              const QList<PartName>& after)
{
    QList<AlignedPart> parts(original.size());
    for (qsizetype index = 0; index < parts.size(); ++index)
        parts[index].original = index;
    const QList<qsizetype> originals = matchToOriginal(before, original);
    for (qsizetype index = 0; index < before.size(); ++index) {
        if (originals[index] >= 0)
            parts[originals[index]].before = index;
    }

    const QList<qsizetype> befores = matchByKey(after, before);
    const QList<qsizetype> unwritten = matchByKey(after, original);
    // Each new part follows the nearest earlier one that the original has. The key -1 is the start.
    QHash<qsizetype, QList<AlignedPart>> added;
    qsizetype previous = -1;
    for (qsizetype index = 0; index < after.size(); ++index) {
        // The original may spell out a default that the writer leaves out.
        const bool isSpelledOut =
            befores[index] < 0 && unwritten[index] >= 0 && parts[unwritten[index]].before < 0;
        const qsizetype place = befores[index] >= 0 ? originals[befores[index]]
                                                    : (isSpelledOut ? unwritten[index] : -1);
        if (place >= 0) {
            parts[place].after = index;
            previous = index;
        } else {
            added[previous].append({-1, befores[index], index});
        }
    }
    followNewOrder(parts);

    QList<AlignedPart> aligned = added.value(-1);
    for (const AlignedPart& part : std::as_const(parts)) {
        aligned.append(part);
        if (part.after >= 0)
            aligned += added.value(part.after);
    }
    return aligned;
}

QByteArray withNumbersOf(QByteArrayView original, QByteArrayView after)
{
    QByteArray patched;
    patched.reserve(original.size());
    const auto* from = original.begin();
    const auto* next = after.begin();
    while (true) {
        const auto* oldNumber = std::find_if(from, original.end(), isDigit);
        const auto* newNumber = std::find_if(next, after.end(), isDigit);
        patched.append(from, oldNumber - from);
        if (oldNumber == original.end() || newNumber == after.end())
            return oldNumber == original.end() && newNumber == after.end() ? patched
                                                                           : after.toByteArray();
        from = std::find_if_not(oldNumber, original.end(), isDigit);
        next = std::find_if_not(newNumber, after.end(), isDigit);
        patched.append(newNumber, next - newNumber);
    }
}

QByteArrayView indentIn(QByteArrayView space)
{
    const qsizetype lineBreak = space.lastIndexOf('\n');
    return lineBreak < 0 ? QByteArrayView() : space.sliced(lineBreak + 1);
}

} // namespace mapwright::tiled
