#include "editor/cli/progress_line.h"

#include "core/base/tr.h"

#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mapwright::cli {

ProgressLine::ProgressLine(double seedCount)
    : m_seedCount(seedCount), m_isOnTerminal(isatty(fileno(stderr)) != 0)
{
    m_clock.start();
}

void ProgressLine::show(qint64 done)
{
    if (!m_isOnTerminal || done == 0)
        return;
    constexpr int barLength = 20;
    const double fraction = double(done) / m_seedCount;
    const double secondsLeft = double(m_clock.elapsed()) / 1000 * (1 / fraction - 1);
    const QString bar = QString(int(fraction * barLength), u'#').leftJustified(barLength, u'.');
    const QString line = u'[' + bar + "] " +
                         Tr::tr("%1 of %2 seeds, %3 s left")
                             .arg(done)
                             .arg(m_seedCount, 0, 'g', 12)
                             .arg(std::ceil(secondsLeft));
    m_shown = line.leftJustified(m_shown.size());
    QTextStream(stderr) << '\r' << m_shown;
}

void ProgressLine::clear()
{
    if (!m_shown.isEmpty())
        QTextStream(stderr) << '\r' << QString(m_shown.size(), u' ') << '\r';
    m_shown.clear();
}

} // namespace mapwright::cli
