#pragma once

#include "core/base/cancel.h"
#include "core/base/error.h"

#include <chrono>
#include <deque>
#include <exception>
#include <lua.hpp>
#include <memory>

namespace mapwright::lua {

/// What one run of a script may use.
struct Budget {
    /// A step is one instruction of Lua, or about as much work in one of our functions.
    qint64 steps = 0;
    qint64 bytes = 0;
    /// Processor time. Some instructions do much work in one step, such as comparing two long
    /// strings. This is for a script that does little else, and is far more than the steps take.
    std::chrono::milliseconds time{};

    static Budget forDeclarations();
    static Budget forCells(qint64 cells);
};

/// A Lua state for one run, which ends the script when it exceeds its budget or is cancelled. It
/// starts without any globals. It must be used on the thread that made it.
///
/// Lua is compiled as C++, so its errors are exceptions and run destructors. Lua would swallow any
/// other exception, so a function that may throw one must be given to Lua through push().
class Sandbox {
public:
    /// Works like a lua_CFunction. If it throws Error, the script gets that error.
    using Function = std::function<int(lua_State*)>;

    /// The name to load the script under. Lua puts it in front of its messages.
    static constexpr const char* chunkName = "=script";
    static constexpr std::size_t maxStringBytes = std::size_t{1} << 20;

    /// `fileName` is for messages. `checkCancelled` is called often, and may throw Cancelled.
    Sandbox(QString fileName, Budget budget, std::function<void()> checkCancelled = {});
    Q_DISABLE_COPY_MOVE(Sandbox)
    ~Sandbox();

    static Sandbox& of(lua_State* state)
    {
        return **static_cast<Sandbox**>(lua_getextraspace(state));
    }

    /// Runs `body`. Call it only once. Throws Error with the file, the line and the cause, or
    /// Cancelled.
    void run(Function body);

    /// Pushes a function. It is kept until the end of the run.
    void push(Function function);
    /// Makes a function a field of the table on top of the stack.
    void define(const char* name, Function function);

    /// Counts work that Lua does not see. Call it before the work. It may end the script.
    void spend(qint64 steps)
    {
        m_steps += std::min(steps, m_budget.steps + 1);
        if (m_steps >= m_nextCheck)
            checkLimits();
    }
    /// Notes that the script is getting on with the level. Only so many steps may pass without
    /// this.
    void noteProgress() { m_stepsAtProgress = m_steps; }
    /// Like spend(), for work that grows with the level, and is itself progress.
    void spendOnLevel(qint64 steps)
    {
        m_stepsAtProgress = m_steps + steps;
        spend(steps);
    }
    /// Counts memory that is kept outside Lua. It may end the script.
    void reserve(qint64 bytes);
    /// Passes on an error that a script must not catch. `status` is the result of lua_pcall().
    void rethrowIfFatal(int status);

    /// Returns a number that orders tables and functions by their creation.
    static qint64 serialNumber(lua_State* state, int index);

private:
    class Environment;

    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size);
    static int call(lua_State* state);
    bool admits(int type, std::size_t oldSize, std::size_t size);
    void checkLimits();
    void checkClock();
    [[noreturn]] void stop(const std::exception_ptr& failure);
    [[noreturn]] void stop(const QString& cause);
    QString memoryCause() const;
    /// Returns the cause with the file and the line that is running.
    QString placed(QString cause) const;

    QString m_fileName;
    Budget m_budget;
    std::function<void()> m_checkCancelled;
    std::unique_ptr<Environment> m_environment;
    std::deque<Function> m_functions;
    qint64 m_steps = 0;
    qint64 m_stepsAtProgress = 0;
    qint64 m_nextCheck = 0;
    qint64 m_bytes = 0;
    qint64 m_objects = 0;
    int m_nestedCalls = 0;
    /// The allocations that were refused, and not granted after a collection either.
    int m_refusals = 0;
    /// The size of the last allocation, if Lua may yet try it again.
    std::size_t m_refusedSize = 0;
    bool m_refusedString = false;
    std::chrono::steady_clock::time_point m_nextClockCheck;
    std::exception_ptr m_failure;
    lua_State* m_main = nullptr;
    /// The script runs in a coroutine, because that keeps its call stack after an error.
    lua_State* m_thread = nullptr;
};

} // namespace mapwright::lua
