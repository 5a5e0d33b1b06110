// Qt's libraries are not built for the thread sanitizer, so it does not see them pass work between
// threads, and would report every hand-over as a race. Suppressing stacks with Qt in them would
// hide all real races too. So these functions wrap Qt's functions, and tell the sanitizer about the
// order that Qt guarantees.

#include <QFutureInterface>
#include <QFutureWatcher>
#include <QSemaphore>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

/// Calls the library's own function of that linker name. A member function takes its object first.
template <typename Result, typename... Arguments>
Result callOriginal(const char* symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

class PooledTask : public QRunnable {
public:
    PooledTask(QThreadPool* pool, QRunnable* task) : m_pool(pool), m_task(task) {}
    Q_DISABLE_COPY_MOVE(PooledTask)

    ~PooledTask() override
    {
        __tsan_acquire(this);
        if (m_ownsTask)
            delete m_task;
        __tsan_release(m_pool);
    }

    void run() override
    {
        __tsan_acquire(this);
        m_task->run();
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_task;
    bool m_ownsTask = m_task->autoDelete();
};

void acquireOnCall(int operation, QtPrivate::QSlotObjectBase* /*slot*/, QObject* receiver,
                   void** /*arguments*/, bool* /*result*/)
{
    constexpr int call = 1;
    if (operation == call)
        __tsan_acquire(receiver);
}

} // namespace

/// QProcess starts a child that shares the parent's memory, and the sanitizer's own clone() fails
/// on that. This goes straight to the C library's.
[[gnu::visibility("default")]] int cloneUnseen(int (*run)(void*), void* stack, int flags,
                                               void* argument, int* descriptor) __asm__("clone");
int cloneUnseen(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor)
{
    return callOriginal<int>("clone", run, stack, flags, argument, descriptor);
}

void QThreadPool::start(QRunnable* runnable, int priority)
{
    QRunnable* task = new PooledTask(this, runnable);
    __tsan_release(task);
    callOriginal<void>("_ZN11QThreadPool5startEP9QRunnablei", this, task, priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = callOriginal<bool>("_ZN11QThreadPool11waitForDoneEi", this, msecs);
    if (isDone)
        __tsan_acquire(this);
    return isDone;
}

/// The destructor, which also waits.
[[gnu::visibility("default")]] void destroyPool(QThreadPool* pool) __asm__("_ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool)
{
    pool->waitForDone();
    callOriginal<void>("_ZN11QThreadPoolD1Ev", pool);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(d);
    callOriginal<void>("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    callOriginal<void>("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(d);
}

/// A watcher hears by an event that its future has finished.
bool QFutureWatcherBase::event(QEvent* event)
{
    __tsan_acquire(futureInterface().d);
    return callOriginal<bool>("_ZN18QFutureWatcherBase5eventEP6QEvent", this, event);
}

void QFutureWatcherBase::waitForFinished()
{
    futureInterface().waitForFinished();
}

/// The last thread that releases a future destroys its results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(d);
    const bool isShared = callOriginal<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    if (!isShared)
        __tsan_acquire(d);
    return isShared;
}

void QSemaphore::release(int n)
{
    __tsan_release(this);
    callOriginal<void>("_ZN10QSemaphore7releaseEi", this, n);
}

void QSemaphore::acquire(int n)
{
    callOriginal<void>("_ZN10QSemaphore7acquireEi", this, n);
    __tsan_acquire(this);
}

/// Calls reach an object in the order in which they were queued, so an extra call is queued first.
bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot,
                                   Qt::ConnectionType type, void* ret)
{
    struct Herald : QtPrivate::QSlotObjectBase {
        Herald() : QSlotObjectBase(acquireOnCall) {}
    };
    static Herald herald;
    const char* const symbol = "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15"
                               "QSlotObjectBaseEN2Qt14ConnectionTypeEPv";
    herald.ref();
    __tsan_release(object);
    callOriginal<bool>(symbol, object, &herald, type, static_cast<void*>(nullptr));
    return callOriginal<bool>(symbol, object, slot, type, ret);
}
