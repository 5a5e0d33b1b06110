#include "core/base/cancel.h"
#include "core/script/script.h"
#include "tests/plugins/script_trial.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QThread>
#include <clocale>
#include <cmath>

namespace mapwright::test {

namespace {

/// Returns the error of a script's top level, which has a small budget.
QString topLevelErrorOf(const QByteArray& source)
{
    try {
        const Script script("test.lua", source + "\nfunction generate() end");
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString printedByBody(const QByteArray& body)
{
    return ScriptTrial(generating(body)).printed().join(u'|');
}

} // namespace

class ScriptSandboxTest : public QObject {
    Q_OBJECT

private slots:
    void hasOnlyTheListedGlobals()
    {
        QCOMPARE(printedByBody("local names = {} for name in pairs(_G) do names[#names + 1] = name "
                               "end print(table.concat(names, ' '))"),
                 "_G _VERSION assert error generate generator getmetatable ipairs math next pairs "
                 "parameter pcall print random rawequal rawget rawlen rawset select setmetatable "
                 "string table tonumber tostring type unpack utf8 xpcall");
        QCOMPARE(printedByBody("print(string.dump, ('').dump, getmetatable('').__index == string, "
                               "getmetatable(true))"),
                 "nil nil true false");
    }

    void endsWithAMessage_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* source, const char* cause) {
            QTest::newRow(source) << QString(source) << QString(cause);
        };
        const char* steps = "stopped after 2 million steps";
        const char* memory = "more than 16 MiB of memory";
        const char* absent = "is not available to a generator's script";
        row("while true do end", steps);
        row("while true do pcall(function() while true do end end) end", steps);
        row("while true do pcall(error) end", steps);
        row("xpcall(function() while true do end end, function() while true do end end)", steps);
        row("xpcall(error, function() while true do end end)", steps);
        row("local function f() local x <close> = setmetatable({}, {__close = f}) while true do "
            "end end pcall(f)",
            steps);
        row("tostring(setmetatable({}, {__tostring = function() while true do end end}))", steps);
        row("('a'):rep(40):find(('a*'):rep(20) .. 'b')", steps);
        row("('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')", steps);
        row("('a'):rep(40):gsub(('(.-)'):rep(20) .. 'b', '')", steps);
        row("for _ in ('('):rep(99999):gmatch('%b()') do end", steps);
        row("('a'):rep(900000):find(('a'):rep(400000) .. 'b', 1, true)", steps);
        row("(''):rep(math.maxinteger)", steps);
        row("table.move({}, 1, math.maxinteger - 1, 2)", steps);
        row("table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 50)", steps);
        row("table.insert(setmetatable({}, {__len = function() return 1 << 50 end}), 1, 0)", steps);
        row("table.remove(setmetatable({}, {__len = function() return 1 << 50 end}), 1)", steps);
        row("table.sort(setmetatable({}, {__len = function() return 1 << 29 end}))", steps);
        row("random.shuffle(setmetatable({}, {__len = function() return 1 << 50 end}))", steps);
        row("local t = {} for i = 1, 1e5 do t[i] = i end while true do next(t) end", steps);
        row("while true do print('again') end", steps);
        row("local t, s = {}, ('x'):rep(1e5) for i = 1, 1e9 do t[i] = s .. i end", memory);
        row("local t, s = {}, ('x'):rep(1e5) while true do pcall(function() t[#t + 1] = s .. #t "
            "end) end",
            memory);
        row("local s = 'x' while true do s = s .. s end", "a string of more than 1 MiB");
        row("('x'):rep(1 << 30)", memory);
        row("pcall(function() local x <close> = setmetatable({}, {__close = function() error('x') "
            "end}) local s = ('x'):rep(1 << 20) s = s .. s end)",
            "a string of more than 1 MiB");
        row("local a, b = ('x'):rep(1e3):rep(1e3), ('x'):rep(1e3):rep(1e3) while a == b do end",
            "a loop that never ends");
        row("table.concat {1, {}}", "invalid value (table) at index 2");
        row("local function f() return 1 + f() end f()", "a recursion that never stops");
        row("io.open('notes.txt')", "\"io\" is not available");
        row("os.time()", absent);
        row("require 'other'", absent);
        row("load('return 1')", absent);
        row("coroutine.wrap(print)", absent);
        row("collectgarbage()", absent);
        row("math.randomseed(1)", absent);
        row("setmetatable({}, {__gc = print})", absent);

        row("('%5p'):format({})", absent);
        row("error({})", "not a text");
        row("error('plain', 0)", "plain");
        row("print(#nil)", "attempt to get length of a nil value");
        row("print({} ^ 3)", "arithmetic on a table value");
        row("x = = 1", "unexpected symbol near '='");
    }

    void endsWithAMessage()
    {
        QFETCH(QString, source);
        QFETCH(QString, cause);
        const QString message = topLevelErrorOf("\n\n" + source.toUtf8());
        QVERIFY2(message.startsWith("test.lua, line 3: ") && message.contains(cause),
                 qPrintable(message));
    }

    void refusesCompiledCode() { QVERIFY(topLevelErrorOf("\x1bLuaT").contains("binary chunk")); }

    void weakTablesKeepTheirEntries()
    {
        QCOMPARE(printedByBody("local early, late = setmetatable({}, {__mode = 'k'}), {} "
                               "setmetatable(late, late) late['__mo' .. 'de'] = 'v' "
                               "for i = 1, 20000 do early[{}], late[i] = i, {} end "
                               "for _, t in ipairs {early, late} do local n = 0 for _ in pairs(t) "
                               "do n = n + 1 end print(n) end "
                               "print(late.__mode)"),
                 "20000|20001|v");
    }

    void garbageAtTheLimitOfMemoryIsNoError()
    {
        QCOMPARE(printedByBody(
                     "local kept, s = {}, ('x'):rep(1e6) for i = 1, 50 do kept[i] = s .. i end "
                     "for i = 1, 100 do kept[1] = s .. i end print(pcall(error, 'own', 0))"),
                 "false own");
    }

    void aLoopThatIsStuckEndsSoonOnALargeLevel()
    {
        // Each round counts 100 million steps, and takes no time.
        const auto failureOf = [](const QByteArray& work) {
            return ScriptTrial(generating("local cells = level:cells() for i = 1, 12 do "
                                          "pcall(table.unpack, {}, 1, 5e7) " +
                                          work + " end"),
                               {512, 512})
                .failure<GenerationError>();
        };
        for (const char* work : {"", "level:get(i, 0)", "level:set(0, 0, 'wall')"})
            QVERIFY2(
                failureOf(work).contains(
                    "line 1: the script was stopped after 1000 million steps without progress"),
                work);
        for (const char* work : {"level:set(i, 0, 'wall')", "level:progress(i / 12)", "cells()",
                                 "level:add('monster', i, 0)"})
            QCOMPARE(failureOf(work), "");
    }

    void boundsTheToolkit_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("loop") << "while true do end"
                              << "stopped after 200 million steps";
        QTest::newRow("tunnels") << "while true do level:connect() end"
                                 << "million steps";
        QTest::newRow("line") << "level:line(-1e9, -1e9, 1e9, 1e9)"
                              << "MiB of memory";
        QTest::newRow("heap of entities") << "while true do level:add('monster', 1, 1) end"
                                          << "up to 16 entities";
        QTest::newRow("long fields") << "local s = ('x'):rep(1e6) for x, y in level:cells() do "
                                        "level:add('monster', x, y, {a = s}) end"
                                     << "MiB of memory";
    }

    void boundsTheToolkit()
    {
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const QString message =
            ScriptTrial(generating(body.toUtf8()), {12, 12}).failure<GenerationError>();
        QVERIFY2(message.contains("test.lua, line 1: ") && message.contains(cause),
                 qPrintable(message));
    }

    void limitsWhatItKeeps()
    {
        ScriptTrial trial(
            generating("for i = 1, 5000 do level:frame() level:warn(i) print(i) end"));
        const Base base = trial.runWithFrames(1);
        QVERIFY(base.frames.size() >= 2000 && base.frames.size() < 2010);
        QCOMPARE(base.notices.size(), 100);
        const QStringList lines = trial.printed();
        QCOMPARE(lines.size(), 1000);
        QCOMPARE(lines.last(), "5000");
    }

    void canBeCancelledInsideProtectedCalls()
    {
        for (const char* work : {"while true do end", "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
                                 "level:connect()", "level:progress(0.5)"}) {
            ScriptTrial trial(
                generating(QByteArray("while true do pcall(function() ") + work + " end) end"),
                {256, 256});
            int calls = 0;
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     runRecipe(trial.project, trial.level, trial.generators,
                                               {.progress = [&](double) { return ++calls < 5; }}));
        }
    }

    void deepRecursionFitsASmallStack()
    {
        const QByteArrayList sources{
            "local function f() assert(pcall(f)) end f()",
            "local function f() return ('a'):gsub('a', f) end f()",
            "local function f() table.sort({1, 2}, f) end f()",
            "local t = setmetatable({}, {__index = function(t, k) return t[k+1] end}) x = t[1]",
            "local function f() ('a'):rep(300):find(('a?'):rep(300)) end f()",
            "x = " + QByteArray(5000, '(') + '1' + QByteArray(5000, ')')};
        QStringList messages;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            for (const QByteArray& source : sources)
                messages.append(topLevelErrorOf(source));
        }));
        thread->setStackSize(512 * 1024);
        thread->start();
        thread->wait();
        for (const QString& message : std::as_const(messages))
            QVERIFY2(message.contains("overflow") || message.contains("too complex"),
                     qPrintable(message));
        QCOMPARE(printedByBody(
                     "local function f(n) return n == 0 and 0 or 1 + f(n - 1) end print(f(50000))"),
                 "50000");
    }

    void behavesAsDocumented_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << QString(body) << QString(expected);
        };
        row("order of keys",
            "for k in pairs {b = 1, a = 1, B = 1, [true] = 1, [false] = 1, [2.5] = 1, [-1] = 1, 7, "
            "8} do print(k) end",
            "-1|1|2|2.5|B|a|b|false|true");
        row("next", "for k, v in next, {z = 1, y = 2, 3} do print(k, v) end print(next {})",
            "1 3|y 2|z 1|nil");
        row("tables as keys",
            "local all, set, text = {}, {}, '' for i = 1, 9 do all[i] = i % 2 == 0 and {} or "
            "function() return i end end "
            "for i = 9, 1, -1 do set[all[i]] = i end for _, i in pairs(set) do text = text .. i "
            "end print(text)",
            "123456789");
        row("removing in pairs",
            "local t = {a = 1, b = 2, c = 3} for k in pairs(t) do t.b = nil print(k) end", "a|c");
        row("__pairs",
            "for k, v in pairs(setmetatable({}, {__pairs = function() return ipairs {5} end})) do "
            "print(k, v) end",
            "1 5");
        row("holes",
            "local t = {} t[4], t[3], t[1] = 1, 1, 1 print(#t, #{1, nil, 1, 1}, rawlen {1, nil, 1, "
            "1})",
            "1 1 1");
        row("length",
            "local t = {{1, 2}} print(#t[1] * 2, -#t, 2 ^ #t[1], #'#^', 1 ..#t, #setmetatable({}, "
            "{__len = function() return 7 end}))",
            "4 -1 4.0 2 11 7");
        row("operators in strings",
            "print('a\\'#^', [=[]]#^]=], \"#\") --[[ ' ]] print(#'ab') -- \"", "a'#^ ]]#^ #|2");
        row("power",
            "print(2 ^ 3 ^ 2, -2 ^ 2, 2 ^ -1, 2 ^ 2 ^ 3, 3^2.0, 27 ^ (1 / 3), (-2) ^ 3, '2' ^ 10, "
            "2 ^ (function() return 2 ^ 1 end)())",
            "512.0 -4.0 0.5 256.0 9.0 3.0 -8.0 1024.0 4.0");
        row("exact values",
            "print(math.log(8, 2) == 3, math.log(1000, 10) == 3, math.sin(math.pi / 2) == 1, "
            "math.cos(math.pi) == -1, math.exp(0) == 1, 0 / 0)",
            "true true true true true nan");
        row("not a number",
            "for _, n in ipairs {0 / 0, -(0 / 0)} do print(('%f %g %s'):format(n, n, n), "
            "table.concat({1, n, 'a'}, ',')) end",
            "nan nan nan 1,nan,a|nan nan nan 1,nan,a");
        row("many keys",
            "local t, last, n = {}, '', 0 for i = 1, 500 do t['k' .. i] = i end "
            "for k, v in pairs(t) do assert(last < k and k == 'k' .. v) last, n = k, n + 1 end "
            "print(n)",
            "500");
        row("stable sort",
            "local t = {'b1', 'a1', 'b2', 'a2', 'b3'} table.sort(t, function(a, b) return a:byte() "
            "< b:byte() end) print(unpack(t))",
            "a1 a2 b1 b2 b3");
        row("contradictory sort",
            "local t = {} for i = 1, 99 do t[i] = i end table.sort(t, function() return "
            "random.chance(50) end) table.sort(t) print(#t, t[1], t[50], t[99])",
            "99 1 50 99");
        row("lists",
            "local t = {1, 2} table.insert(t, 3) table.insert(t, 1, 0) print(table.remove(t, 2), "
            "table.remove(t), table.concat(t, ','), table.remove {}, unpack(table.move(t, 1, 2, "
            "2)))",
            "1 3 0,2 nil 0 0 2");
        row("patterns",
            "print(('a=1, b=2'):gsub('(%w+)=(%w+)', '%2=%1')) print(('x(a(b))y'):match('%b()'), "
            "('a)'):find(')')) print(pcall(string.find, 'a', '[a'))",
            "1=a, 2=b 2|(a(b)) 2 2|false malformed pattern (missing ']')");
        row("protected calls",
            "print(pcall(math.max, 1, 2)) print(xpcall(error, string.upper, 'e')) "
            "print(xpcall(math.min, print, 3, 4))",
            "true 2|false E|true 3");
        row("no addresses",
            "local t = {} print(tostring(t):match('^table: %d%d?%d?$') ~= nil, ('%s'):format(t) == "
            "tostring(t), ('%%p'):format())",
            "true true %p");
    }

    void behavesAsDocumented()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(printedByBody(body.toUtf8()), expected);
    }

    void mathAgreesWithTheLibrary()
    {
        const QStringList lines =
            ScriptTrial(generating("for i = 1, 900 do local x, y = (math.random() - 0.5) * 40, "
                                   "math.random() * 2 - 1 "
                                   "print(('%.17g '):rep(11):format(x, y, math.sin(x * 99), "
                                   "math.cos(x), math.tan(y), math.asin(y), "
                                   "math.acos(y), math.atan(y * 30, x), math.exp(x), math.log(x * "
                                   "x), (x * x) ^ (y * 3))) end"))
                .printed();
        QCOMPARE(lines.size(), 900);
        for (const QString& line : lines) {
            const QStringList words = line.split(u' ');
            const double x = words[0].toDouble();
            const double y = words[1].toDouble();
            for (int index = 2;
                 const double expected :
                 {std::sin(x * 99), std::cos(x), std::tan(y), std::asin(y), std::acos(y),
                  std::atan2(y * 30, x), std::exp(x), std::log(x * x), std::pow(x * x, y * 3)})
                QVERIFY2(std::abs(words[index++].toDouble() - expected) <=
                             1e-14 * std::abs(expected),
                         qPrintable(line));
        }
    }

    void randomNumbersFollowTheSeed()
    {
        ScriptTrial trial(generating("print(math.random(0), math.random(10), math.random(-3, 3))"));
        for (const quint64 seed : {1, 2, 3}) {
            Random random(Random::hash(seed, QString("test")));
            const auto bits = qint64(random.next());
            const qint64 die = 1 + random.below(10);
            QCOMPARE(trial.printed(seed).first(),
                     QString("%1 %2 %3").arg(bits).arg(die).arg(random.below(7) - 3));
        }
    }

    void ignoresTheLocale()
    {
        const QByteArray before = std::setlocale(LC_ALL, nullptr);
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8"))
            QSKIP("There is no German locale.");
        const QString text = printedByBody(
            "print(1.5, 2.0 .. '', ('%.1f'):format(0.5), tonumber('1,5'), 'a' < 'B')");
        const QByteArray point = std::localeconv()->decimal_point;
        std::setlocale(LC_ALL, before.constData());
        QCOMPARE(text, "1.5 2.0 0.5 nil false");
        QCOMPARE(point, ",");
    }
};

MAPWRIGHT_SUITE(ScriptSandboxTest)

} // namespace mapwright::test

#include "script_sandbox_test.moc"
