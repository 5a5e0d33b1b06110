#include "core/script/sandbox.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>

#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/thread_clock.hpp>

#include <clocale>
#include <cstdlib>

namespace mapwright::lua {

namespace {

constexpr int stepsPerCheck = 1000;
constexpr int stepsPerCall = 4;
constexpr int stepsPerObject = 16;
constexpr int bytesPerStep = 16;
/// The budget of a large level lasts for minutes. This ends a loop that is stuck within seconds.
constexpr qint64 maxStepsWithoutProgress = 1'000'000'000;
/// Lua shares equal strings up to this size, so whether it allocates one depends on its collector.
constexpr std::size_t sharedStringBytes = 128;
/// Each call from one of our functions back into Lua takes up to 3 KB of the thread's stack.
constexpr int maxNestedCalls = 40;

/// Precedes each block that Lua allocates.
struct BlockHeader {
    qint64 serialNumber;
};

/// Returns the message, with a hint if it is about a name that other Lua programs have.
QString withHint(const QString& message)
{
    static const QRegularExpression leftOut(
        "a nil value \\((?:global '(io|os|debug|package|require|load|loadfile|loadstring|dofile|"
        "coroutine|collectgarbage|love)'|field '(randomseed)')\\)");
    // Lua shows only the first byte of a character, such as a no-break space from a web page.
    static const QRegularExpression notAscii(R"(^(script:\d+: ).* near '<\\(19[4-9]|2\d\d)>'$)");
    if (const QRegularExpressionMatch match = notAscii.match(message); match.hasMatch())
        return match.captured(1) + Tr::tr("outside strings and comments, Lua takes only ASCII "
                                          "characters and plain spaces");
    const QRegularExpressionMatch match = leftOut.match(message);
    return match.hasMatch() ? Tr::tr("\"%1\" is not available to a generator's script")
                                  .arg(match.captured(match.lastCapturedIndex()))
                            : message;
}

} // namespace

Budget Budget::forDeclarations()
{
    // The window waits for this.
    return {2'000'000, qint64{16} << 20, std::chrono::milliseconds(500)};
}

Budget Budget::forCells(qint64 cells)
{
    const qint64 steps = 200'000'000 + 5000 * cells;
    return {steps, std::min((qint64{64} << 20) + 512 * cells, qint64{2} << 30),
            std::chrono::seconds(5 + steps / 5'000'000)};
}

/// The thread's processor time and locale. Lua sorts strings and prints numbers by the locale, so
/// it gets the C locale. On Windows a program has that one anyway.
class Sandbox::Environment {
public:
    Environment() = default;
    Q_DISABLE_COPY_MOVE(Environment)

    std::chrono::milliseconds time() const
    {
        return std::chrono::milliseconds(
            boost::chrono::duration_cast<boost::chrono::milliseconds>(Clock::now() - m_start)
                .count());
    }

#ifdef Q_OS_UNIX
    ~Environment() { uselocale(m_previousLocale); }

private:
    static locale_t plainLocale()
    {
        static const auto locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t m_previousLocale = uselocale(plainLocale());
#endif

private:
    using Clock = boost::chrono::thread_clock;

    Clock::time_point m_start = Clock::now();
};

Sandbox::Sandbox(QString fileName, Budget budget, std::function<void()> checkCancelled)
    : m_fileName(std::move(fileName)), m_budget(budget),
      m_checkCancelled(std::move(checkCancelled)), m_environment(std::make_unique<Environment>()),
      m_main(lua_newstate(allocate, this))
{
    if (!m_main)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(m_main)) = this;
}

Sandbox::~Sandbox()
{
    lua_close(m_main);
}

void Sandbox::run(Function body)
{
    m_functions.push_back(std::move(body));
    lua_pushcfunction(m_main, [](lua_State* state) {
        lua_newthread(state);
        lua_pushlightuserdata(state, &of(state).m_functions.front());
        lua_pushcclosure(state, call, 1);
        return 2;
    });
    if (lua_pcall(m_main, 0, 2, 0) != LUA_OK)
        throw std::bad_alloc();
    m_thread = lua_tothread(m_main, -2);
    lua_xmove(m_main, m_thread, 1);
    lua_sethook(
        m_thread, [](lua_State* state, lua_Debug*) { of(state).spend(stepsPerCheck); },
        LUA_MASKCOUNT, stepsPerCheck);

    int results = 0;
    const int status = lua_resume(m_thread, m_main, 0, &results);
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (status == LUA_OK)
        return;
    if (status == LUA_ERRMEM)
        throw Error(placed(memoryCause()));
    constexpr int maxMessageLength = 500;
    throw Error(
        placed(lua_type(m_thread, -1) == LUA_TSTRING
                   ? withHint(QString::fromUtf8(lua_tostring(m_thread, -1)).left(maxMessageLength))
                   : Tr::tr("the script raised an error that is not a text")));
}

void Sandbox::push(Function function)
{
    lua_pushlightuserdata(m_thread, &m_functions.emplace_back(std::move(function)));
    lua_pushcclosure(m_thread, call, 1);
}

void Sandbox::define(const char* name, Function function)
{
    push(std::move(function));
    lua_setfield(m_thread, -2, name);
}

int Sandbox::call(lua_State* state)
{
    Sandbox& self = of(state);
    self.spend(stepsPerCall + lua_gettop(state));
    ++self.m_nestedCalls;
    const auto leave = qScopeGuard([&] { --self.m_nestedCalls; });
    if (self.m_nestedCalls > maxNestedCalls)
        return luaL_error(state, "stack overflow");
    try {
        const int results =
            (*static_cast<Function*>(lua_touserdata(state, lua_upvalueindex(1))))(state);
        self.m_steps += results;
        return results;
    } catch (const Cancelled&) {
        self.stop(std::current_exception());
    } catch (const std::bad_alloc&) {
        self.stop(Tr::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        return luaL_error(state, "%s", error.what());
    }
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size)
{
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    // For a new block, Lua gives the type of its object in place of the old size.
    const int type = block ? LUA_TNONE : int(std::exchange(oldSize, 0));
    BlockHeader* header = block ? static_cast<BlockHeader*>(block) - 1 : nullptr;
    if (size == 0) {
        std::free(header);
        self.m_bytes -= qint64(oldSize);
        return nullptr;
    }
    if (size > oldSize && !self.admits(type, oldSize, size))
        return nullptr;
    auto* resized = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + size));
    if (!resized)
        return nullptr;
    self.m_bytes += qint64(size) - qint64(oldSize);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
        resized->serialNumber = ++self.m_objects;
        self.m_steps += stepsPerObject;
    } else if (type == LUA_TSTRING && size > sharedStringBytes) {
        self.m_steps += qint64(size) / bytesPerStep;
    }
    return resized + 1;
}

bool Sandbox::admits(int type, std::size_t oldSize, std::size_t size)
{
    // No single instruction can take long while all strings are short.
    const bool isLongString = type == LUA_TSTRING && size > maxStringBytes + sharedStringBytes;
    const bool isSecondTry = std::exchange(m_refusedSize, 0) == size;
    if (!isLongString && qint64(size - oldSize) <= m_budget.bytes - m_bytes) {
        m_refusals -= int(isSecondTry);
        return true;
    }
    m_refusedString = isLongString;
    if (isSecondTry)
        return false;
    ++m_refusals;
    m_refusedSize = size;
    // Lua now collects all garbage, and tries once more.
    m_steps += m_bytes / bytesPerStep;
    return false;
}

qint64 Sandbox::serialNumber(lua_State* state, int index)
{
    // A C function without upvalues, such as the iterator of ipairs(), is not allocated.
    if (lua_iscfunction(state, index)) {
        if (!lua_getupvalue(state, index, 1))
            return 0;
        lua_pop(state, 1);
    }
    return (static_cast<const BlockHeader*>(lua_topointer(state, index)) - 1)->serialNumber;
}

void Sandbox::reserve(qint64 bytes)
{
    m_bytes += bytes;
    if (m_bytes <= m_budget.bytes)
        return;
    spend(m_bytes / bytesPerStep);
    lua_gc(m_thread, LUA_GCCOLLECT);
    if (m_bytes > m_budget.bytes)
        stop(memoryCause());
}

void Sandbox::rethrowIfFatal(int status)
{
    if (m_failure)
        stop(m_failure);
    // An error in a __close metamethod replaces the status.
    if (status == LUA_ERRMEM || m_refusals > 0)
        stop(memoryCause());
}

void Sandbox::checkLimits()
{
    if (m_failure)
        stop(m_failure);
    if (m_steps > m_budget.steps)
        stop(Tr::tr(
                 "the script was stopped after %1 million steps. Look for a loop that never ends.")
                 .arg(m_budget.steps / 1'000'000));
    const qint64 stuckAt = m_stepsAtProgress + maxStepsWithoutProgress;
    if (m_steps > stuckAt)
        stop(Tr::tr("the script was stopped after %1 million steps without progress. Look for a "
                    "loop that never ends, or call level:progress in a long one.")
                 .arg(maxStepsWithoutProgress / 1'000'000));
    // A limit holds to the step, in whichever order the steps before it were counted.
    m_nextCheck = std::min({m_steps + stepsPerCheck, m_budget.steps + 1, stuckAt + 1});
    if (const auto now = std::chrono::steady_clock::now(); now >= m_nextClockCheck) {
        m_nextClockCheck = now + std::chrono::milliseconds(5);
        checkClock();
    }
}

void Sandbox::checkClock()
{
    if (m_environment->time() >= m_budget.time)
        stop(Tr::tr("the script was stopped after %1 seconds. Look for a loop that never ends.")
                 .arg(std::chrono::duration<double>(m_budget.time).count()));
    try {
        if (m_checkCancelled)
            m_checkCancelled();
    } catch (const Cancelled&) {
        stop(std::current_exception());
    }
}

void Sandbox::stop(const std::exception_ptr& failure)
{
    if (!m_failure)
        m_failure = failure;
    // Whatever still runs, such as a __close metamethod, fails at its first instruction.
    m_nextCheck = 0;
    lua_sethook(m_thread, lua_gethook(m_thread), LUA_MASKCOUNT, 1);
    lua_pushnil(m_thread);
    lua_error(m_thread);
    std::abort(); // lua_error() does not return.
}

void Sandbox::stop(const QString& cause)
{
    stop(std::make_exception_ptr(Error(placed(cause))));
}

QString Sandbox::memoryCause() const
{
    return m_refusedString
               ? Tr::tr("the script made a string of more than %1 MiB").arg(maxStringBytes >> 20)
               : Tr::tr("the script needs more than %1 MiB of memory. Look for a table or a "
                        "recursion that never stops growing.")
                     .arg(m_budget.bytes >> 20);
}

QString Sandbox::placed(QString cause) const
{
    static const QRegularExpression position("^script:(\\d+): ");
    int line = 0;
    if (const QRegularExpressionMatch match = position.match(cause); match.hasMatch()) {
        line = match.captured(1).toInt();
        cause.remove(0, match.capturedLength());
    }
    lua_Debug frame{};
    for (int level = 0; line <= 0 && lua_getstack(m_thread, level, &frame) != 0; ++level) {
        lua_getinfo(m_thread, "l", &frame);
        line = frame.currentline;
    }
    return line > 0 ? Tr::tr("%1, line %2: %3").arg(m_fileName, QString::number(line), cause)
                    : m_fileName + ": " + cause;
}

} // namespace mapwright::lua
