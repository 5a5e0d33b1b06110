#include "editor/ui/widgets/generator_cards.h"

#include "core/analysis/check.h"
#include "core/base/tr.h"
#include "core/formats/project/preset_files.h"
#include "core/render/level_painter.h"
#include "editor/document/recipe_job.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>

namespace mapwright {

/// One card. Without a picture size, it shows only its name.
class GeneratorCards::Card : public QAbstractButton {
public:
    Card(GeneratorCards& cards, Project project, Level level, const GeneratorRegistry& generators,
         const QString& name, const QString& description, QSize pictureSize)
        : m_cards(cards), m_project(std::move(project)), m_level(std::move(level)),
          m_job(generators), m_pictureSize(pictureSize)
    {
        setAccessibleName(name);
        setAccessibleDescription(description);
        setToolTip(hasPicture() ? QString() : plainToolTip(description));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
            adoptBase(m_level, base);
            // The first level should be playable, so try the next few seeds.
            if (!checkLevel(m_project, m_level).isOk() && --m_triesLeft > 0) {
                ++m_level.recipe.seed;
                start();
                return;
            }
            m_frames = base.frames;
            m_isReady = true;
            if (hasPicture())
                drawPicture();
            if (std::exchange(m_isAwaited, false) && isVisible())
                choose();
            m_cards.prepareNext();
        });
        connect(this, &Card::clicked, this, [this] { choose(); });
        connect(&m_job, &RecipeJob::failed, this, [this](const QString& message) {
            m_hasFailed = true;
            setAccessibleDescription(message);
            setToolTip(plainToolTip(message));
            updateGeometry();
            update();
            m_cards.prepareNext();
        });
    }

    bool needsPicture() const { return hasPicture() && !m_isReady && !m_hasFailed; }

    void prepare()
    {
        if (!m_job.isRunning())
            start();
    }

    QSize sizeHint() const override
    {
        if (!hasPicture())
            return fontMetrics().size(Qt::TextSingleLine, accessibleName()) +
                   QSize(2 * padding + 4, padding + 2);
        const QRect text = fontMetrics().boundingRect(0, 0, m_pictureSize.width() - 2 * padding, 0,
                                                      Qt::TextWordWrap, accessibleDescription());
        return m_pictureSize + QSize(0, fontMetrics().height() + text.height() + 3 * padding);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void hideEvent(QHideEvent*) override
    {
        m_job.cancel();
        m_isAwaited = false;
    }

    void mouseDoubleClickEvent(QMouseEvent*) override { emit m_cards.doubleClicked(); }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath shape;
        shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.fillPath(shape, palette().base());
        const bool isLit = isCheckable() ? isChecked() : underMouse() || hasFocus();
        const QPen borderPen = isLit ? QPen(palette().link(), 2.5) : QPen(palette().mid(), 1);
        if (!hasPicture()) {
            painter.strokePath(shape, borderPen);
            painter.drawText(rect(), Qt::AlignCenter, accessibleName());
            return;
        }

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

        painter.strokePath(shape, borderPen);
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

    bool hasPicture() const { return m_pictureSize.isValid(); }
    /// Starts the run. A preset's frames are not recorded until the timeline requests them.
    void start() { m_job.start(m_project, m_level, !hasPicture()); }

    void choose()
    {
        // A radio button must respond immediately, and its dialog runs the recipe again anyway.
        if (m_isReady || isCheckable()) {
            emit m_cards.chosen(m_level, m_frames, m_project);
        } else {
            m_isAwaited = true;
            prepare();
        }
    }

    void drawPicture()
    {
        const Level& level = m_level;
        // Scale the level to cover the frame, with a minimum scale that keeps the art recognisable.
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
    bool m_hasFailed = false;
    int m_triesLeft = 20;
    RecipeJob m_job;
    QSize m_pictureSize;
    QImage m_picture;
};

GeneratorCards::GeneratorCards(const Project& project, const GeneratorRegistry& generators,
                               QSize pictureSize, bool areCheckable)
{
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    auto* plain = new QHBoxLayout;
    plain->setSpacing(6);
    auto* group = new QButtonGroup(this);
    const auto makeCard = [&](const Project& cardProject, Level level, const QString& name,
                              const QString& description, QSize picture) {
        // Use a new seed, so that the level differs from existing levels of the same generator.
        for (const Level& other : project.levels) {
            if (level.recipe.retouches.isEmpty() &&
                findBy(other.recipe.steps, &Step::generator, level.recipe.steps.value(0).generator))
                level.recipe.seed = std::max(level.recipe.seed, other.recipe.seed + 1);
        }
        auto* card = new Card(*this, cardProject, level, generators, name, description, picture);
        card->setCheckable(areCheckable);
        group->addButton(card);
        m_cards.append(card);
        return card;
    };
    const auto addToGrid = [&](Card* card) {
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    };

    QStringList problems;
    for (const Preset& preset : installedPresets(&problems)) {
        const auto canRun = [&](const Step& step) {
            return !step.enabled || generators.find(step.generator);
        };
        if (!std::ranges::all_of(preset.recipe.steps, canRun))
            continue;
        Project cardProject = project;
        try {
            const Level level = levelFor(cardProject, preset, generators);
            addToGrid(makeCard(cardProject, level, displayName(preset.name),
                               describe(preset, generators), pictureSize));
        } catch (const Error& error) {
            problems.append(preset.name + ": " + error.message());
        }
    }
    addToGrid(makeCard(project, Level::blank(Tr::tr("Level"), {40, 30}, project.themes.value(0).id),
                       Tr::tr("Blank level"),
                       Tr::tr("Draw it all by hand. A generator can be added later."),
                       pictureSize));
    for (const GeneratorRegistry::Entry& entry : generators.entries()) {
        if (entry.info.kind != GeneratorInfo::Kind::Shaping)
            continue;
        if (plain->count() == 0) {
            QLabel* lead = plainLabel(Tr::tr("Or a single generator:"), "note");
            lead->setWordWrap(false);
            plain->addWidget(lead);
        }
        Level level = levelFor(project, entry.info);
        level.recipe.steps.first().parameters.insert(entry.info.showcase);
        plain->addWidget(makeCard(project, level, entry.info.name, entry.info.description, {}));
    }
    plain->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(grid);
    column->addLayout(plain);
    if (!problems.isEmpty())
        column->addWidget(plainLabel(problems.join(u'\n'), "alert"));
}

void GeneratorCards::clickFirst()
{
    m_cards.constFirst()->click();
}

void GeneratorCards::prepareNext()
{
    const auto next = std::ranges::find_if(std::as_const(m_cards), &Card::needsPicture);
    if (next != m_cards.cend() && isVisible())
        (*next)->prepare();
}

} // namespace mapwright
