#include "core/generate/toolkit/dot_language.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include <QHash>
#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

namespace mapwright {

namespace {

struct DotToken {
    enum class Kind { End, Word, Quoted, Symbol };

    Kind kind = Kind::End;
    QString text;
    int line = 1;

    bool isName() const { return kind == Kind::Word || kind == Kind::Quoted; }
    bool is(const char* symbolOrKeyword) const
    {
        return kind != Kind::Quoted &&
               text.compare(QLatin1StringView(symbolOrKeyword), Qt::CaseInsensitive) == 0;
    }
};

class DotScanner {
public:
    explicit DotScanner(QString text) : m_text(std::move(text))
    {
        m_text.replace("\r\n", "\n").replace(u'\r', u'\n');
        if (m_text.startsWith(QChar(QChar::ByteOrderMark)))
            m_text.remove(0, 1);
    }

    DotToken next()
    {
        using enum DotToken::Kind;
        skipBlanks();
        const int line = m_line;
        if (isAtEnd())
            return {End, {}, line};
        if (isAt(u"\""))
            return {Quoted, quoted(), line};
        if (isAt(u"<"))
            return {Quoted, html(), line};
        if (isAt(u"--") || isAt(u"->"))
            return {Symbol, QString(take()).append(take()), line};
        const bool isNegative =
            isAt(u"-") && m_text.mid(m_at + 1, 1) >= "." && m_text.mid(m_at + 1, 1) <= "9";
        if (!isNegative && !isInWord())
            return {Symbol, take(), line};
        QString word = take();
        while (!isAtEnd() && isInWord())
            word += take();
        return {Word, word, line};
    }

private:
    bool isAtEnd() const { return m_at >= m_text.size(); }
    bool isAt(QStringView start) const { return QStringView(m_text).mid(m_at).startsWith(start); }
    bool isInWord() const
    {
        const QChar next = m_text[m_at];
        return next.isLetterOrNumber() || next == u'_' || next == u'.' ||
               (next.unicode() > 0x7f && !next.isSpace());
    }

    QChar take()
    {
        m_line += int(m_text[m_at] == u'\n');
        return m_text[m_at++];
    }

    void skipBlanks()
    {
        while (!isAtEnd()) {
            if (isAt(u"//") || isAt(u"#")) {
                while (!isAtEnd() && take() != u'\n') {
                }
            } else if (isAt(u"/*")) {
                skipComment();
            } else if (m_text[m_at].isSpace()) {
                take();
            } else {
                return;
            }
        }
    }

    void skipComment()
    {
        const qsizetype end = m_text.indexOf("*/", m_at + 2);
        if (end < 0)
            throwAtDotLine(m_line, Tr::tr("the comment is not closed"));
        while (m_at < end + 2)
            take();
    }

    QString quoted()
    {
        const int line = m_line;
        QString text;
        for (take(); !isAtEnd();) {
            if (isAt(u"\\\n")) {
                take();
                take();
            } else if (isAt(u"\\\"") || isAt(u"\\\\")) {
                take();
                text += take();
            } else if (const QChar next = take(); next != u'"') {
                text += next;
            } else {
                return text;
            }
        }
        throwAtDotLine(line, Tr::tr("the quotation mark is not closed"));
    }

    QString html()
    {
        const int line = m_line;
        QString text;
        for (int depth = 0; !isAtEnd();) {
            text += take();
            depth += int(text.back() == u'<') - int(text.back() == u'>');
            if (depth == 0)
                return text.mid(1, text.size() - 2);
        }
        throwAtDotLine(line, Tr::tr("the < is not closed"));
    }

    QString m_text;
    qsizetype m_at = 0;
    int m_line = 1;
};

class DotParser {
public:
    DotParser(const QString& text, int maxNodes, int maxEdges)
        : m_scanner(text), m_token(m_scanner.next()), m_maxNodes(maxNodes), m_maxEdges(maxEdges)
    {
    }

    DotGraph parse()
    {
        if (m_token.kind == DotToken::Kind::End)
            return {};
        m_isStrict = accept("strict");
        m_graph.isDirected = accept("digraph");
        if (!m_graph.isDirected)
            expect("graph");
        if (m_token.isName())
            name();
        block({});
        if (m_token.kind != DotToken::Kind::End)
            throwAtDotLine(m_token.line, Tr::tr("there is more text after the end of the graph"));
        return m_graph;
    }

private:
    struct Scope {
        DotGraph::Attributes node;
        DotGraph::Attributes edge;
        int depth = 0;
    };

    bool accept(const char* text)
    {
        if (!m_token.is(text))
            return false;
        m_token = m_scanner.next();
        return true;
    }

    [[noreturn]] void throwExpected(const QString& what) const
    {
        throwAtDotLine(m_token.line,
                       m_token.kind == DotToken::Kind::End
                           ? Tr::tr("expected %1, but the text ends").arg(what)
                           : Tr::tr("expected %1, not \"%2\"").arg(what, m_token.text.left(40)));
    }

    void expect(const char* text)
    {
        if (!accept(text))
            throwExpected(QString("\"%1\"").arg(text));
    }

    QString name()
    {
        QString text;
        do {
            if (!m_token.isName())
                throwExpected(Tr::tr("a name"));
            text += std::exchange(m_token, m_scanner.next()).text;
        } while (accept("+"));
        return text;
    }

    /// Counts the nodes and edges that statements name. A subgraph names all its nodes, so a short
    /// text could ask for any amount of work.
    void countMentions(qsizetype count)
    {
        constexpr int maxMentions = 100'000;
        m_mentions += count;
        if (m_mentions > maxMentions)
            throwAtDotLine(m_token.line,
                           Tr::tr("a graph can name its rooms and connections at most %1 times")
                               .arg(maxMentions));
    }

    void addAttributes(DotGraph::Attributes& attributes, const DotGraph::Attributes& added) const
    {
        // Graphviz itself knows fewer.
        constexpr int maxAttributes = 200;
        for (const auto& [key, value] : added.asKeyValueRange())
            attributes.insert(key, value);
        if (attributes.size() > maxAttributes)
            throwAtDotLine(
                m_token.line,
                Tr::tr("a room or a connection can have at most %1 attributes").arg(maxAttributes));
    }

    DotGraph::Attributes attributes()
    {
        DotGraph::Attributes found;
        while (accept("[")) {
            while (!accept("]")) {
                const int line = m_token.line;
                const QString key = name().toLower();
                addAttributes(found, {{key, {accept("=") ? name() : QString("true"), line}}});
                if (!accept(","))
                    accept(";");
            }
        }
        return found;
    }

    /// Reads statements in braces, and returns the nodes that they name.
    QList<int> block(Scope scope)
    {
        constexpr int maxDepth = 32;
        if (++scope.depth > maxDepth)
            throwAtDotLine(m_token.line,
                           Tr::tr("subgraphs are nested more than %1 deep").arg(maxDepth));
        expect("{");
        QList<int> members;
        while (!accept("}")) {
            if (m_token.kind == DotToken::Kind::End)
                expect("}");
            if (accept("node"))
                addAttributes(scope.node, attributes());
            else if (accept("edge"))
                addAttributes(scope.edge, attributes());
            else if (accept("graph"))
                attributes();
            else if (!accept(";"))
                members += statement(scope);
        }
        std::ranges::sort(members);
        members.erase(std::unique(members.begin(), members.end()), members.end());
        return members;
    }

    QList<int> statement(const Scope& scope)
    {
        const bool namesNodes = !m_token.is("subgraph") && !m_token.is("{");
        QList<QList<int>> chain{nodes(scope)};
        while (m_token.is("--") || m_token.is("->")) {
            if (!accept(m_graph.isDirected ? "->" : "--"))
                throwAtDotLine(m_token.line,
                               Tr::tr("a graph joins rooms with --, and a digraph with ->"));
            chain.append(nodes(scope));
        }
        const DotGraph::Attributes own = attributes();
        if (chain.size() == 1 && namesNodes) {
            for (const int node : chain.first())
                addAttributes(m_graph.nodes[node].attributes, own);
        }
        QList<int> members = chain.first();
        for (qsizetype link = 1; link < chain.size(); ++link) {
            for (const int from : chain[link - 1]) {
                countMentions(chain[link].size());
                for (const int to : chain[link])
                    addAttributes(edgeBetween(from, to, scope).attributes, own);
            }
            members += chain[link];
        }
        return members;
    }

    /// Reads a subgraph or a list of nodes. An attribute of the graph is skipped.
    QList<int> nodes(const Scope& scope)
    {
        if (accept("subgraph") && m_token.isName()) {
            const QString key = name();
            const QList<int> added = m_token.is("{") ? block(scope) : QList<int>();
            QList<int>& members = m_subgraphs[key];
            for (const int node : added) {
                if (!members.contains(node))
                    members.append(node);
            }
            countMentions(members.size());
            return members;
        }
        if (m_token.is("{"))
            return block(scope);
        QList<int> listed;
        do {
            const int line = m_token.line;
            const QString text = name();
            if (accept("=")) {
                name();
                break;
            }
            countMentions(1);
            listed.append(nodeNamed(text, line, scope));
            // A port only says where Graphviz draws the end of an edge.
            while (accept(":"))
                name();
        } while (accept(","));
        return listed;
    }

    int nodeNamed(const QString& text, int line, const Scope& scope)
    {
        if (text.isEmpty())
            throwAtDotLine(line, Tr::tr("a room needs a name"));
        if (!m_indexes.contains(text)) {
            if (m_graph.nodes.size() >= m_maxNodes)
                throwAtDotLine(line, Tr::tr("a graph can have at most %1 rooms").arg(m_maxNodes));
            m_indexes.insert(text, int(m_graph.nodes.size()));
            m_graph.nodes.append({text, scope.node});
        }
        return m_indexes.value(text);
    }

    using Edge = DotGraph::Edge;

    Edge& edgeBetween(int from, int to, const Scope& scope)
    {
        const auto same = std::ranges::find_if(m_graph.edges, [&](const Edge& edge) {
            return m_isStrict && ((edge.from == from && edge.to == to) ||
                                  (!m_graph.isDirected && edge.from == to && edge.to == from));
        });
        if (same != m_graph.edges.end())
            return *same;
        if (m_graph.edges.size() >= m_maxEdges)
            throwAtDotLine(m_token.line,
                           Tr::tr("a graph can have at most %1 connections").arg(m_maxEdges));
        return m_graph.edges.emplace_back(DotGraph::Edge{from, to, scope.edge});
    }

    DotScanner m_scanner;
    DotToken m_token;
    int m_maxNodes;
    int m_maxEdges;
    qsizetype m_mentions = 0;
    bool m_isStrict = false;
    DotGraph m_graph;
    QHash<QString, int> m_indexes;
    QHash<QString, QList<int>> m_subgraphs;
};

} // namespace

DotGraph parseDot(const QString& text, int maxNodes, int maxEdges)
{
    return DotParser(text, maxNodes, maxEdges).parse();
}

QString dotWord(const QString& text)
{
    static const QRegularExpression plain("\\A([A-Za-z_][A-Za-z0-9_]*|[0-9]+)\\z");
    static const QStringList keywords{"graph", "digraph", "subgraph", "strict", "node", "edge"};
    if (plain.match(text).hasMatch() && !keywords.contains(text, Qt::CaseInsensitive))
        return text;
    return u'"' + QString(text).replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

void throwAtDotLine(int line, const QString& cause)
{
    throw Error(Tr::tr("line %1: %2").arg(QString::number(line), cause));
}

} // namespace mapwright
