#include "core/formats/tiled/patch/text_patch.h"

#include <QSet>

#include "core/formats/tiled/patch/alignment.h"

#include <QByteArrayList>
#include <algorithm>
#include <vector>

namespace mapwright::tiled {

namespace {

/// A value as ranges of the text. Qt's JSON reader does not report where its parts are.
struct JsonPart {
    /// The space before the value, or before its key.
    QByteArrayView lead;
    /// The key in its quotes, and all that follows it up to the value. Empty in an array.
    QByteArrayView head;
    QByteArrayView key;
    QByteArrayView text;
    /// Empty for an array of numbers, which may have millions.
    std::vector<JsonPart> parts;
    /// The space before the closing bracket.
    QByteArrayView tail;
    bool hasNumbers = false;

    bool hasParts() const { return !hasNumbers && (text.startsWith('{') || text.startsWith('[')); }
};

class JsonScanner {
public:
    explicit JsonScanner(QByteArrayView text) : m_text(text) {}

    /// The lead of the result is all that comes before the root, such as a byte order mark.
    std::optional<JsonPart> scan()
    {
        m_at = m_text.indexOf('{');
        if (m_at < 0 || m_text.contains('\0'))
            return std::nullopt;
        JsonPart root{since(0)};
        return scanValue(root) ? std::optional(std::move(root)) : std::nullopt;
    }

private:
    char next() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    QByteArrayView since(qsizetype start) const { return m_text.sliced(start, m_at - start); }

    QByteArrayView skipWhile(QByteArrayView characters, bool isAmongThem)
    {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && characters.contains(m_text[m_at]) == isAmongThem)
            ++m_at;
        return since(start);
    }

    QByteArrayView skipSpace() { return skipWhile(" \t\r\n", true); }

    bool skipString()
    {
        ++m_at;
        while (m_at < m_text.size() - 1 && next() != '"')
            m_at += next() == '\\' ? 2 : 1;
        return next() == '"' && ++m_at > 0;
    }

    bool scanValue(JsonPart& value)
    {
        const qsizetype start = m_at;
        bool isRead = false;
        if (next() == '"')
            isRead = skipString();
        else if (next() == '{' || next() == '[')
            isRead = scanParts(value);
        else
            isRead = !skipWhile(" \t\r\n,]}", false).isEmpty();
        value.text = isRead ? since(start) : QByteArrayView();
        return isRead;
    }

    bool scanParts(JsonPart& owner)
    {
        const bool isObject = next() == '{';
        const qsizetype inside = ++m_at;
        owner.hasNumbers = !isObject &&
                           !skipWhile("0123456789, \t\r\n", true).trimmed().isEmpty() &&
                           next() == ']';
        if (!owner.hasNumbers)
            m_at = inside;
        for (owner.tail = skipSpace(); next() != '}' && next() != ']';) {
            JsonPart& part = owner.parts.emplace_back(JsonPart{owner.tail});
            const qsizetype start = m_at;
            if (isObject && !skipString())
                return false;
            part.key = since(start);
            skipWhile(" \t\r\n:", true);
            part.head = since(start);
            if (!scanValue(part))
                return false;
            owner.tail = skipSpace();
            if (next() == ',') {
                ++m_at;
                owner.tail = skipSpace();
            }
        }
        ++m_at;
        return true;
    }

    QByteArrayView m_text;
    qsizetype m_at = 0;
};

QByteArray memberOf(const JsonPart& object, QByteArrayView key)
{
    const auto found = std::ranges::find(object.parts, key, &JsonPart::key);
    return found == object.parts.end() ? QByteArray() : found->text.toByteArray();
}

QByteArray keyOfItem(const JsonPart& item, QByteArrayView listKey)
{
    if (listKey == R"("chunks")")
        return memberOf(item, R"("x")") + ',' + memberOf(item, R"("y")");
    if (listKey == R"("animation")")
        return {};
    for (const QByteArrayView name : {R"("id")", R"("source")", R"("tileid")", R"("name")"}) {
        if (QByteArray key = memberOf(item, name); !key.isEmpty())
            return key;
    }
    return {};
}

QList<PartName> partNames(const JsonPart& owner)
{
    QList<PartName> names;
    for (const JsonPart& part : owner.parts)
        names.append({part.key.toByteArray(),
                      part.key.isEmpty() ? keyOfItem(part, owner.key) : QByteArray()});
    return names;
}

/// Returns true for a list of layers or objects, and for an item of a list.
bool mayHoldIds(const JsonPart& part)
{
    return part.key == R"("layers")" || part.key == R"("objects")" ||
           (part.key.isEmpty() && part.hasParts());
}

/// Returns true if the original cuts a layer into other chunks than the writer does.
bool hasOtherJsonChunks(const JsonPart& original, const JsonPart& before)
{
    const auto chunksOf = [](const JsonPart& list) {
        QSet<QByteArray> chunks;
        for (const JsonPart& chunk : list.parts)
            chunks.insert(keyOfItem(chunk, list.key) + ',' + memberOf(chunk, R"("width")") + ',' +
                          memberOf(chunk, R"("height")"));
        return chunks;
    };
    return original.key == R"("chunks")" && chunksOf(original) != chunksOf(before);
}

class JsonPatcher {
public:
    JsonPatcher(const JsonPart& root, MissingIds ids)
        : m_newline(root.text.contains("\r\n") ? "\r\n" : "\n"),
          m_addsIds(ids == MissingIds::AreAdded)
    {
        if (root.parts.empty())
            return;
        const JsonPart& last = root.parts.back();
        m_isOnOneLine = indentIn(last.lead).isNull();
        m_indent = indentIn(last.lead).toByteArray();
        m_colon = last.head.sliced(last.key.size()).toByteArray();
    }

    QByteArray patch(const JsonPart& original, const JsonPart& before, const JsonPart& after,
                     const QByteArray& lead) const
    {
        if (before.text == after.text && !isStatedId(after) && !(m_addsIds && mayHoldIds(after)))
            return original.text.toByteArray();
        if (original.hasNumbers && after.hasNumbers)
            return withNumbersOf(original.text, withOwnNewlines(after.text));
        const bool isRemoved = after.text.isEmpty();
        if (!isRemoved &&
            (!original.hasParts() || !after.hasParts() ||
             original.text.front() != after.text.front() || hasOtherJsonChunks(original, before)))
            return print(after, lead);
        return patchParts(original, before, after, lead);
    }

private:
    QByteArray patchParts(const JsonPart& original, const JsonPart& before, const JsonPart& after,
                          const QByteArray& lead) const
    {

        const QByteArray inner =
            original.parts.empty() ? deeper(lead) : original.parts.back().lead.toByteArray();
        QByteArray text;
        // The first part often has other space before it than the rest.
        const auto add = [&](const JsonPart* own, const QByteArray& partText) {
            const bool isFirst = text.isEmpty() && !original.parts.empty();
            text += text.isEmpty() ? "" : ",";
            text += isFirst
                        ? original.parts.front().lead.toByteArray()
                        : (own && own != original.parts.data() ? own->lead.toByteArray() : inner);
            text += partText;
        };
        for (const AlignedPart& part :
             alignParts(partNames(original), partNames(before), partNames(after))) {
            const JsonPart none;
            const JsonPart& was = part.before < 0 ? none : before.parts[part.before];
            const JsonPart& now = part.after < 0 ? none : after.parts[part.after];
            const JsonPart* own = part.original < 0 ? nullptr : &original.parts[part.original];
            if (!own && (was.text != now.text || isStatedId(now)))
                add(own, headOf(now) + print(now, inner));
            else if (own && (part.after >= 0 || part.before < 0 || hasUnknownProperties(*own, was)))
                add(own, own->head.toByteArray() + patch(*own, was, now, inner));
        }
        const QByteArray tail =
            text.isEmpty()
                ? QByteArray()
                : (original.parts.empty() ? lineStartOf(lead) : original.tail.toByteArray());
        return original.text.front() + text + tail + original.text.back();
    }

    QByteArray lineStartOf(QByteArrayView lead) const
    {
        return m_isOnOneLine ? QByteArray() : m_newline + indentIn(lead).toByteArray();
    }

    bool isStatedId(const JsonPart& part) const
    {
        return m_addsIds && !part.key.isEmpty() && isIdName(part.key.sliced(1).chopped(1));
    }

    static bool hasUnknownProperties(const JsonPart& own, const JsonPart& known)
    {
        return own.key == R"("properties")" && own.parts.size() > known.parts.size();
    }

    QByteArray deeper(QByteArrayView lead) const { return lineStartOf(lead) + m_indent; }
    QByteArray headOf(const JsonPart& part) const
    {
        return part.key.isEmpty() ? QByteArray() : part.key.toByteArray() + m_colon;
    }
    QByteArray withOwnNewlines(QByteArrayView text) const
    {
        return text.toByteArray().replace("\n", m_isOnOneLine ? QByteArray() : m_newline);
    }

    /// Prints a new value with the original's indents, and with sorted keys as Tiled has them.
    QByteArray print(const JsonPart& value, const QByteArray& lead) const
    {
        if (value.parts.empty())
            return withOwnNewlines(value.text);
        std::vector<const JsonPart*> parts;
        parts.reserve(value.parts.size());
        for (const JsonPart& part : value.parts)
            parts.push_back(&part);
        std::ranges::stable_sort(parts, {},
                                 [](const JsonPart* part) { return part->key.toByteArray(); });
        QByteArrayList lines;
        for (const JsonPart* part : parts)
            lines.append(deeper(lead) + headOf(*part) + print(*part, deeper(lead)));
        return value.text.front() + lines.join(',') + lineStartOf(lead) + value.text.back();
    }

    QByteArray m_newline;
    bool m_addsIds;
    QByteArray m_indent;
    QByteArray m_colon = ":";
    bool m_isOnOneLine = true;
};

} // namespace

std::optional<QByteArray> patchJson(const QByteArray& original, const QByteArray& before,
                                    const QByteArray& after, MissingIds ids)
{
    const std::optional<JsonPart> file = JsonScanner(original).scan();
    const std::optional<JsonPart> was = JsonScanner(before).scan();
    const std::optional<JsonPart> now = JsonScanner(after).scan();
    if (!file || !was || !now)
        return std::nullopt;
    return file->lead.toByteArray() + JsonPatcher(*file, ids).patch(*file, *was, *now, {}) +
           original.sliced(file->lead.size() + file->text.size());
}

} // namespace mapwright::tiled
