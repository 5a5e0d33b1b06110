#include "editor/document/autosave.h"

#include "core/error.h"

#include <QStandardPaths>
#include <QtConcurrentRun>

namespace mapwright {

Autosave::Autosave(Document& document)
    : m_document(document), m_slot(RecoverySlot::create(folder()))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(2000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::statusChanged, this, [this] {
        if (m_document.isModified())
            schedule();
        else
            write();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const QString failure = m_watcher.result();
        if (!std::exchange(m_isFailing, !failure.isEmpty()) && m_isFailing)
            emit failed(failure);
    });
}

Autosave::~Autosave()
{
    m_watcher.waitForFinished();
    m_slot->clear();
}

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Autosave::takeOver(std::shared_ptr<RecoverySlot> slot)
{
    m_watcher.waitForFinished();
    std::exchange(m_slot, std::move(slot))->clear();
}

void Autosave::schedule()
{
    // Not restarted, so that steady work cannot put the copy off for ever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    if (m_watcher.isRunning()) {
        schedule();
        return;
    }
    if (!m_document.isModified()) {
        m_slot->clear();
        return;
    }
    m_watcher.setFuture(QtConcurrent::run(
        [slot = m_slot, project = m_document.project(), origin = m_document.path()] {
            try {
                slot->write(project, origin);
                return QString();
            } catch (const Error& error) {
                return error.message();
            }
        }));
}

} // namespace mapwright
