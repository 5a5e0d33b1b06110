#include "editor/document/autosave.h"

#include "core/formats/registry.h"

#include <QStandardPaths>

namespace mapwright {

Autosave::Autosave(Document& document)
    : m_document(document), m_slot(RecoverySlot::create(folder())),
      m_job([this](const auto& outcome) {
          const bool wasFailing = std::exchange(m_isFailing, !outcome.failure.isEmpty());
          if (m_isFailing && !wasFailing)
              emit failed(outcome.failure);
          if (wasFailing && !m_isFailing)
              emit succeededAgain();
          if (!m_document.isModified())
              m_slot->clear();
      })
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
}

Autosave::~Autosave()
{
    m_job.waitForWork();
    m_slot->clear();
}

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mapwright/recovery";
}

void Autosave::takeOver(std::shared_ptr<RecoverySlot> slot)
{
    m_job.waitForWork();
    std::exchange(m_slot, std::move(slot))->clear();
}

void Autosave::schedule()
{
    // Do not restart the timer, or continuous editing would delay the copy forever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    if (m_job.isRunning()) {
        schedule();
        return;
    }
    if (!m_document.isModified()) {
        m_slot->clear();
        return;
    }
    // A project without tileset files has no use for a baseline.
    const bool needsBaseline =
        isMapDocument(m_document.path()) ||
        std::ranges::any_of(m_document.project().tilesets,
                            [](const Tileset& tileset) { return !tileset.source.isEmpty(); });
    m_job.start([slot = m_slot, project = m_document.project(), origin = m_document.path(),
                 baseline = needsBaseline ? m_document.baseline() : Project()] {
        slot->write(project, origin, baseline);
        return std::monostate();
    });
}

} // namespace mapwright
