#include "editor/document/thumbnails.h"

#include "core/render/level_painter.h"

namespace mapwright {

Thumbnails::Thumbnails(Document& document)
    : m_document(document), m_job([this](const auto& outcome) {
          const int levelId = std::exchange(m_drawing, 0);
          m_images[levelId] = outcome.result;
          emit drawn(levelId);
          drawNext();
      })
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &Thumbnails::drawNext);

    // This also saves comparing the levels of two projects.
    connect(&document, &Document::replaced, this, [this] { markChanged({}); });
    connect(&document, &Document::changed, this, &Thumbnails::markChanged);
    connect(&document, &Document::imageChanged, this, [this] { markChanged({}); });
    markChanged({});
}

void Thumbnails::markChanged(const Project& before)
{
    const Project& project = m_document.project();
    m_images.removeIf(
        [&](QHash<int, QImage>::iterator image) { return !project.level(image.key()); });
    const bool isSameLook = before.legend == project.legend && before.themes == project.themes &&
                            before.tilesets == project.tilesets;
    for (const Level& level : project.levels) {
        const Level* old = before.level(level.id);
        if (!m_outdated.contains(level.id) && (!old || *old != level || !isSameLook))
            m_outdated.append(level.id);
    }
    m_delay.start();
}

void Thumbnails::drawNext()
{
    const Project& project = m_document.project();
    m_outdated.removeIf([&](int id) { return !project.level(id); });
    if (m_drawing != 0 || m_outdated.isEmpty())
        return;
    m_drawing = m_outdated.takeLast();
    m_job.start([project, id = m_drawing] {
        return renderThumbnail(project, *project.level(id), {512, 512});
    });
}

} // namespace mapwright
