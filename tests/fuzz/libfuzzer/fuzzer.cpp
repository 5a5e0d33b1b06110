// Usage: mapwright-fuzzer --reader=NAME [--seeds=FOLDER] [--seconds=N] [LIBFUZZER ARGUMENT...]
// It first writes its seeds into FOLDER, and stops after N seconds of processor time.

#include "core/base/file_io.h"
#include "tests/fuzz/libfuzzer/mutator.h"
#include "tests/fuzz/sandbox.h"

#include <QCoreApplication>

#include <csignal>
#include <ctime>

namespace {

using namespace mapwright::test;

/// The limit for one input, under the sanitizers. libFuzzer's own limit uses wall-clock time, which
/// is unreliable on a busy machine.
constexpr double patienceSeconds = 20;

double processorSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

/// libFuzzer ignores arguments that start with two dashes.
QString optionValue(const QString& name)
{
    const QString start = "--" + name + u'=';
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(start))
            return argument.mid(start.size());
    }
    return {};
}

struct Campaign {
    Campaign(int& argc, char** argv) : application(argc, argv)
    {
        if (int(reader) < 0)
            qFatal("--reader must be one of %s", qPrintable(readerNames().join(", ")));
        // No image plugins: an SVG could refer to files outside the sandbox.
        QCoreApplication::setLibraryPaths({});
        if (const QString folder = optionValue("seeds"); !folder.isEmpty()) {
            for (int number = 0; const QByteArray& seed : sandbox.seeds(reader))
                mapwright::writeFile(folder + "/seed-" + QString::number(number++), seed);
        }
    }

    QCoreApplication application;
    Sandbox sandbox;
    Reader reader = Reader(readerNames().indexOf(optionValue("reader")));
    double seconds = optionValue("seconds").toDouble();
};

std::optional<Campaign>& campaign()
{
    static std::optional<Campaign> running;
    return running;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(quint8* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    campaign().emplace(*argc, *argv);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(quint8* data, std::size_t size, std::size_t room, unsigned seed)
{
    if (campaign()->reader == Reader::Text || seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    const QByteArray changed =
        withPartChanged(QByteArrayView(data, qsizetype(size)).toByteArray(), seed)
            .left(qsizetype(room));
    std::ranges::copy(changed, data);
    return changed.size();
}

int LLVMFuzzerTestOneInput(const quint8* data, std::size_t size)
{
    const Campaign& running = *campaign();
    const QByteArray bytes = QByteArrayView(data, qsizetype(size)).toByteArray();
    if (!running.sandbox.confines(running.reader, bytes))
        return -1;
    const double start = processorSeconds();
    if (const QString defect = running.sandbox.feed(running.reader, bytes).defect;
        !defect.isEmpty())
        qFatal("Defect: %s", qPrintable(defect));
    const double end = processorSeconds();
    if (end - start > patienceSeconds)
        qFatal("Defect: it took %.0f seconds", end - start);
    // libFuzzer takes this signal as a request to print its totals and stop.
    if (running.seconds > 0 && end > running.seconds)
        return std::raise(SIGUSR1);
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
