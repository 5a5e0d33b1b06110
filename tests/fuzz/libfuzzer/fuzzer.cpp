// Usage: mapwright-fuzzer --reader=NAME [--seeds=FOLDER] [--seconds=N] [--quick] [LIBFUZZER
// ARGUMENT...] It first writes its seeds into FOLDER, and stops after N seconds of processor time,
// but not before it has run its whole corpus. With --quick, inputs are only read, and large seeds
// are left out. At the end it prints its inputs, those that were accepted, and its seconds. With
// --list, it prints the names of the readers.

#include "core/base/file_io.h"
#include "tests/fuzz/libfuzzer/mutator.h"
#include "tests/fuzz/sandbox.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <span>

namespace {

using namespace mapwright::test;

/// The limit for one input, under the sanitizers. libFuzzer's own limit uses wall-clock time, which
/// is unreliable on a busy machine.
constexpr double patienceSeconds = 20;
constexpr qsizetype maxQuickSeedBytes = 3000;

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
    Campaign()
    {
        const QString folder = optionValue("seeds");
        for (int number = 0; const QByteArray& seed : sandbox.seeds()) {
            if (!folder.isEmpty() && (!isQuick || seed.size() <= maxQuickSeedBytes))
                mapwright::writeFile(folder + "/seed-" + QString::number(number), seed);
            ++number;
        }
        start = processorSeconds();
    }

    Sandbox sandbox{optionValue("reader")};
    bool isQuick = QCoreApplication::arguments().contains("--quick");
    double seconds = optionValue("seconds").toDouble();
    double start = 0;
    bool isMutating = false;
    bool isOver = false;
    qint64 inputs = 0;
    qint64 accepted = 0;
};

Campaign& campaign()
{
    static Campaign running;
    return running;
}

QByteArray bytesAt(const quint8* data, std::size_t size)
{
    return QByteArrayView(data, qsizetype(size)).toByteArray();
}

/// Writes a changed `text` to `out`, and returns its size.
std::size_t mutateInto(std::span<quint8> out, const QByteArray& text, const QByteArray& donor,
                       unsigned seed)
{
    const bool isPlain = campaign().sandbox.reader().syntax == Reader::Syntax::Plain;
    const QByteArray changed = withPartChanged(text, donor, isPlain, seed).left(std::ssize(out));
    std::ranges::copy(changed, out.begin());
    return changed.size();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(quint8* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    if (QCoreApplication::arguments().contains("--list")) {
        for (const Reader& reader : allReaders())
            std::puts(qPrintable(reader.name));
        std::fflush(stdout);
        std::_Exit(0);
    }
    // No image plugins: an SVG could refer to files outside the sandbox.
    QCoreApplication::setLibraryPaths({});
    campaign();
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(quint8* data, std::size_t size, std::size_t room, unsigned seed)
{
    campaign().isMutating = true;
    // Random bytes seldom get past a parser of JSON or XML.
    const unsigned rarity = campaign().sandbox.reader().syntax == Reader::Syntax::Plain ? 2 : 5;
    if (seed % rarity == 0)
        return LLVMFuzzerMutate(data, size, room);
    const QByteArray text = bytesAt(data, size);
    return mutateInto({data, room}, text, text, seed);
}

std::size_t LLVMFuzzerCustomCrossOver(const quint8* data, std::size_t size, const quint8* other,
                                      std::size_t otherSize, quint8* out, std::size_t room,
                                      unsigned seed)
{
    return mutateInto({out, room}, bytesAt(data, size), bytesAt(other, otherSize), seed);
}

int LLVMFuzzerTestOneInput(const quint8* data, std::size_t size)
{
    Campaign& running = campaign();
    const QByteArray bytes = bytesAt(data, size);
    if (!running.sandbox.confines(bytes))
        return -1;
    const double start = processorSeconds();
    const Sandbox::Verdict verdict = running.sandbox.feed(
        bytes, running.isQuick ? Sandbox::Depth::Read : Sandbox::Depth::FollowUp);
    if (!verdict.defect.isEmpty())
        qFatal("Defect: %s", qPrintable(verdict.defect));
    const double end = processorSeconds();
    if (end - start > patienceSeconds)
        qFatal("Defect: it took %.0f seconds", end - start);
    ++running.inputs;
    running.accepted += int(verdict.refusal.isEmpty());

    const double spent = end - running.start;
    if (running.seconds <= 0 || spent < running.seconds || !running.isMutating ||
        std::exchange(running.isOver, true))
        return 0;
    std::printf("%lld %lld %.1f\n", running.inputs, running.accepted, spent);
    std::fflush(stdout);
    // libFuzzer takes this signal as a request to stop.
    return std::raise(SIGUSR1);
}
}
// NOLINTEND(readability-identifier-naming)
