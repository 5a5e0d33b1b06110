#include "editor/widgets/generator_cards.h"

#include "core/analysis/check.h"
#include "core/render/level_painter.h"
#include "core/tr.h"
#include "editor/canvas/overlay_painter.h"
#include "editor/document/recipe_job.h"
#include "editor/widgets/icons.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>

namespace mapwright {

class GeneratorCards::Card : public QAbstractButton {
public:
    Card(GeneratorCards& cards, Project project, Level level, const GeneratorRegistry& generators,
         const QString& name, const QString& description, QSize pictureSize)
        : m_cards(cards), m_project(std::move(project)), m_level(std::move(level)),
          m_job(generators), m_pictureSize(pictureSize)
    {
        setAccessibleName(name);
        setAccessibleDescription(description);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
            adoptBase(m_level, base);
            // A first level should be a playable one, if there is one near.
            if (!checkLevel(m_project.legend, m_level).isOk() && --m_triesLeft > 0) {
                ++m_level.recipe.seed;
                m_job.start(m_project, m_level, true);
                return;
            }
            m_frames = base.frames;
            m_isReady = true;
            drawPicture();
            if (std::exchange(m_isAwaited, false) && isVisible())
                choose();
        });
        connect(this, &Card::clicked, this, [this] { choose(); });
        connect(&m_job, &RecipeJob::failed, this, [this](const QString& message) {
            setAccessibleDescription(message);
            updateGeometry();
            update();
        });
    }

    QSize sizeHint() const override
    {
        const QRect text = fontMetrics().boundingRect(0, 0, m_pictureSize.width() - 2 * padding, 0,
                                                      Qt::TextWordWrap, accessibleDescription());
        return m_pictureSize + QSize(0, fontMetrics().height() + text.height() + 3 * padding);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void showEvent(QShowEvent*) override
    {
        if (!m_isReady && !m_job.isRunning())
            m_job.start(m_project, m_level, true);
    }

    void mouseDoubleClickEvent(QMouseEvent*) override { emit m_cards.doubleClicked(); }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath shape;
        shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.fillPath(shape, palette().base());

        const QRect frame(0, 0, width(), m_pictureSize.height());
        painter.setClipPath(shape);
        painter.fillRect(frame, voidColour);
        QRect place({}, m_picture.isNull() ? QSize(48, 48)
                                           : m_picture.deviceIndependentSize().toSize());
        place.moveCenter(frame.center());
        painter.setClipRect(frame, Qt::IntersectClip);
        if (m_level.recipe.steps.isEmpty())
            mapwright::icon("terrain", 0x8b8899).paint(&painter, place);
        painter.drawImage(place, m_picture);
        painter.setClipping(false);

        const bool isLit = isCheckable() ? isChecked() : underMouse() || hasFocus();
        painter.strokePath(shape, isLit ? QPen(palette().link(), 2.5) : QPen(palette().mid(), 1));
        const QRect text = rect().adjusted(padding, frame.height() + padding, -padding, 0);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(text.translated(0, fontMetrics().height() + padding / 2), Qt::TextWordWrap,
                         accessibleDescription());
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::TextSingleLine, accessibleName());
    }

private:
    static constexpr int padding = 10;

    void choose()
    {
        // A radio button cannot wait, and its dialog runs the recipe anew anyway.
        if (m_isReady || isCheckable())
            emit m_cards.chosen(m_level, m_frames);
        else
            m_isAwaited = true;
    }

    void drawPicture()
    {
        const Level& level = m_level;
        // It covers the frame, but is never so small that the art is lost.
        const QSizeF whole(level.size.width() * level.tileSize.width(),
                           level.size.height() * level.tileSize.height());
        const double scale = std::max(
            {m_pictureSize.width() / whole.width(), m_pictureSize.height() / whole.height(), 0.3});
        try {
            m_picture = renderLevel(m_project, level, scale * devicePixelRatio());
            m_picture.setDevicePixelRatio(devicePixelRatio());
        } catch (const Error& error) {
            emit m_job.failed(error.message());
        }
        update();
    }

    GeneratorCards& m_cards;
    Project m_project;
    Level m_level;
    QList<Frame> m_frames;
    bool m_isReady = m_level.recipe.steps.isEmpty();
    bool m_isAwaited = false;
    int m_triesLeft = 20;
    RecipeJob m_job;
    QSize m_pictureSize;
    QImage m_picture;
};

GeneratorCards::GeneratorCards(const Project& project, const GeneratorRegistry& generators,
                               QSize pictureSize, bool areCheckable)
{
    constexpr int columns = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(14);
    const auto add = [&](const Level& level, const QString& name, const QString& description) {
        auto* card = new Card(*this, project, level, generators, name, description, pictureSize);
        card->setCheckable(areCheckable);
        card->setAutoExclusive(areCheckable);
        card->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    };
    for (const GeneratorRegistry::Entry& entry : generators.entries()) {
        if (entry.info.kind != GeneratorInfo::Kind::Shaping)
            continue;
        Level level = levelFor(project, entry.info);
        level.recipe.steps.first().parameters.insert(entry.info.showcase);
        // A second cave is not to be the twin of the first.
        for (const Level& other : project.levels) {
            if (findBy(other.recipe.steps, &Step::generator, entry.info.id))
                level.recipe.seed = std::max(level.recipe.seed, other.recipe.seed + 1);
        }
        add(level, entry.info.name, entry.info.description);
    }
    add(Level::blank(Tr::tr("Level"), {40, 30}, project.themes.value(0).id), Tr::tr("Blank level"),
        Tr::tr("Draw it all by hand. A generator can be added later."));
}

void GeneratorCards::clickFirst()
{
    findChild<QAbstractButton*>()->click();
}

} // namespace mapwright
