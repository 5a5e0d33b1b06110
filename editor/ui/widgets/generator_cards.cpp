#include "editor/ui/widgets/generator_cards.h"

#include "core/analysis/check.h"
#include "core/base/tr.h"
#include "core/formats/project/preset_files.h"
#include "core/render/level_painter.h"
#include "editor/document/recipe_job.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/overlay_painter.h"

#include "core/generate/script_steps.h"
#include "core/generate/world_run.h"
#include "core/model/side_view.h"
#include "core/model/world_geometry.h"
#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>
#include <QStackedWidget>
#include <QTabBar>

namespace mapwright {

namespace {

QList<Step> allStepsOf(const Preset& preset)
{
    QList<Step> steps = preset.recipe.steps;
    for (const Level& level : preset.levels)
        steps += level.recipe.steps;
    return steps;
}

/// Returns true if the preset names a script outside the user's folder, which may have come with a
/// project. It must not run until the user chooses the preset, so its card has no picture.
bool namesOutsideScript(const Preset& preset)
{
    return std::ranges::any_of(allStepsOf(preset), [](const Step& step) {
        return isScriptId(step.generator) && step.generator.contains(u'/');
    });
}

bool canRun(const Preset& preset, const GeneratorRegistry& generators)
{
    return std::ranges::all_of(allStepsOf(preset), [&](const Step& step) {
        return !step.enabled || generators.find(step);
    });
}

/// Returns a seed with which the recipe differs from existing levels of the same generator.
quint64 unusedSeed(const Project& project, const Recipe& recipe)
{
    quint64 seed = recipe.seed;
    for (const Level& other : project.levels) {
        if (recipe.retouches.isEmpty() &&
            findBy(other.recipe.steps, &Step::generator, recipe.steps.value(0).generator))
            seed = std::max(seed, other.recipe.seed + 1);
    }
    return seed;
}

Level blankLevel(const Project& project, View view)
{
    const Theme* sideTheme = view == View::Side ? project.theme("meadow") : nullptr;
    Level level = Level::blank(Tr::tr("Level"), view == View::Side ? QSize(60, 24) : QSize(40, 30),
                               sideTheme ? sideTheme->id : project.themes.value(0).id);
    level.rules.movement.view = view;
    return level;
}

} // namespace

/// One card. Without a picture size, it shows only its name.
class GeneratorCards::Card : public QAbstractButton {
public:
    Card(GeneratorCards& cards, const QString& name, const QString& description, QSize pictureSize)
        : m_cards(cards), m_pictureSize(pictureSize)
    {
        setAccessibleName(name);
        setAccessibleDescription(description);
        setToolTip(hasPicture() ? QString() : plainToolTip(description));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &Card::clicked, this, [this] { choose(); });
    }

    bool needsPicture() const { return hasPicture() && !m_isReady && !m_hasFailed; }

    /// Starts to generate, unless that is under way.
    virtual void prepare() = 0;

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
        cancel();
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
        if (m_isReady && m_picture.isNull())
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

    virtual void cancel() = 0;
    virtual void announce(GeneratorCards& cards) = 0;
    /// Throws Error if the art cannot be drawn.
    virtual QImage picture() const = 0;

    bool hasPicture() const { return m_pictureSize.isValid(); }
    QSize pictureSize() const { return m_pictureSize; }
    void setReady() { m_isReady = true; }

    /// Returns the level at a scale that covers `frame`, or at a minimum scale that keeps the art
    /// recognisable.
    QImage pictureOf(const Project& project, const Level& level, QSize frame) const
    {
        const QSizeF whole = pixelSizeOf(level);
        const double scale =
            std::max({frame.width() / whole.width(), frame.height() / whole.height(), 0.3});
        QImage image = renderLevel(project, level, scale * devicePixelRatio());
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

    void finish()
    {
        m_isReady = true;
        try {
            m_picture = hasPicture() ? picture() : QImage();
        } catch (const Error& error) {
            fail(error.message());
        }
        update();
        if (std::exchange(m_isAwaited, false) && isVisible())
            choose();
        m_cards.prepareNext();
    }

    void fail(const QString& message)
    {
        m_hasFailed = true;
        setAccessibleDescription(message);
        setToolTip(plainToolTip(message));
        updateGeometry();
        update();
        m_cards.prepareNext();
    }

private:
    static constexpr int padding = 10;

    void choose()
    {
        // A radio button must respond immediately, and its dialog runs the recipe again anyway.
        if (m_isReady || isCheckable()) {
            announce(m_cards);
        } else {
            m_isAwaited = true;
            prepare();
        }
    }

    GeneratorCards& m_cards;
    bool m_isReady = false;
    bool m_isAwaited = false;
    bool m_hasFailed = false;
    QSize m_pictureSize;
    QImage m_picture;
};

class GeneratorCards::LevelCard : public Card {
public:
    LevelCard(GeneratorCards& cards, Project project, Level level,
              const GeneratorRegistry& generators, const QString& name, const QString& description,
              QSize pictureSize)
        : Card(cards, name, description, pictureSize), m_project(std::move(project)),
          m_level(std::move(level)), m_job(generators)
    {
        if (m_level.recipe.steps.isEmpty())
            setReady();
        connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
            adoptBase(m_level, base);
            // The first level should be playable, so try the next few seeds.
            if (!checkLevel(m_project, m_level).isOk() && --m_triesLeft > 0) {
                ++m_level.recipe.seed;
                start();
                return;
            }
            m_frames = base.frames;
            finish();
        });
        connect(&m_job, &RecipeJob::failed, this,
                [this](const QString& message) { fail(message); });
    }

    void prepare() override
    {
        if (!m_job.isRunning())
            start();
    }

private:
    /// A preset's frames are not recorded until the timeline requests them.
    void start()
    {
        try {
            // The level then records which version of a script made it.
            loadScripts(m_level.recipe);
        } catch (const Error& error) {
            fail(error.message());
            return;
        }
        m_job.start(m_project, m_level, !hasPicture());
    }
    void cancel() override { m_job.cancel(); }
    void announce(GeneratorCards& cards) override
    {
        emit cards.chosen(m_level, m_frames, m_project);
    }
    QImage picture() const override { return pictureOf(m_project, m_level, pictureSize()); }

    Project m_project;
    Level m_level;
    QList<Frame> m_frames;
    int m_triesLeft = 20;
    RecipeJob m_job;
};

/// Shows the first, the second and the last level of a world side by side.
class GeneratorCards::WorldCard : public Card {
public:
    WorldCard(GeneratorCards& cards, Project project, Preset preset, GeneratorRegistry generators,
              quint64 seed, QSize pictureSize)
        : Card(cards, displayName(preset.name), describe(preset, generators), pictureSize),
          m_project(std::move(project)), m_preset(std::move(preset)),
          m_generators(std::move(generators)), m_seed(seed),
          m_levelIds(addPresetWorld(m_project, m_preset, m_generators)),
          m_job([this](const auto& outcome) {
              if (!outcome.failure.isEmpty()) {
                  fail(outcome.failure);
                  return;
              }
              m_project = outcome.result;
              finish();
          })
    {
    }

    void prepare() override
    {
        if (m_job.isRunning())
            return;
        m_job.start([project = m_project, ids = m_levelIds, seed = m_seed,
                     generators = m_generators](const JobControl& control) {
            const RunOptions options{.progress = [&](double) { return !control.isRequested(); }};
            Project generated = project;
            for (const int id : ids)
                loadScripts(generated.level(id)->recipe);
            adoptRuns(generated, runLevels(generated, ids, seed, generators, options), generators);
            return generated;
        });
    }

private:
    void cancel() override { m_job.cancel(); }
    void announce(GeneratorCards& cards) override
    {
        emit cards.worldChosen(m_preset, m_seed, m_project);
    }

    QImage picture() const override
    {
        constexpr int gap = 2;
        QList<int> shown = m_levelIds;
        if (shown.size() > 3)
            shown.remove(2, shown.size() - 3);
        QImage image(pictureSize() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(devicePixelRatio());
        image.fill(Qt::transparent);
        QPainter painter(&image);
        const int stride = (pictureSize().width() + gap) / int(shown.size());
        QRect frame(0, 0, stride - gap, pictureSize().height());
        for (const int id : std::as_const(shown)) {
            const QImage level = pictureOf(m_project, *m_project.level(id), frame.size());
            QRect place({}, level.deviceIndependentSize().toSize());
            place.moveCenter(frame.center());
            painter.setClipRect(frame);
            painter.drawImage(place, level);
            frame.translate(stride, 0);
        }
        painter.end();
        return image;
    }

    Project m_project;
    Preset m_preset;
    GeneratorRegistry m_generators;
    quint64 m_seed;
    QList<int> m_levelIds;
    BackgroundJob<Project> m_job;
};

/// The cards of one view.
class GeneratorCards::Page : public QWidget {
public:
    static constexpr int spacing = 12;

    Page() : m_grid(new QGridLayout), m_buttons(new QHBoxLayout), m_scripts(new QGridLayout)
    {
        m_grid->setSpacing(spacing);
        m_grid->setColumnStretch(columns, 1);
        m_buttons->setSpacing(6);
        m_buttons->addStretch();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(spacing);
        column->addLayout(m_grid);
        column->addLayout(m_buttons);
        column->addLayout(m_scripts);
        m_scripts->setSpacing(6);
        m_scripts->setColumnStretch(columns + 1, 1);
        column->addStretch();
    }

    void addCard(Card* card, int span)
    {
        m_place += m_place % columns + span > columns ? 1 : 0;
        m_grid->addWidget(card, m_place / columns, m_place % columns, 1, span);
        m_place += span;
    }

    void addButton(Card* card)
    {
        if (m_buttons->count() == 1) {
            QLabel* lead = plainLabel(Tr::tr("Or a single generator:"), "note");
            lead->setWordWrap(false);
            m_buttons->insertWidget(0, lead);
        }
        m_buttons->insertWidget(m_buttons->count() - 1, card);
    }

    void addScript(Card* card)
    {
        if (m_scripts->count() == 0) {
            QLabel* lead = plainLabel(Tr::tr("Or a script:"), "note");
            lead->setWordWrap(false);
            m_scripts->addWidget(lead, 0, 0);
        }
        const int place = m_scripts->count() - 1;
        m_scripts->addWidget(card, place / columns, 1 + place % columns);
    }

private:
    static constexpr int columns = 5;

    QGridLayout* m_grid;
    QHBoxLayout* m_buttons;
    QGridLayout* m_scripts;
    int m_place = 0;
};

GeneratorCards::GeneratorCards(const Project& project, const GeneratorRegistry& generators,
                               QSize pictureSize, bool areCheckable)
    : m_tabs(new QTabBar), m_pages(new QStackedWidget)
{
    const std::array pages{new Page, new Page};
    const auto pageOf = [&](const Movement& movement) { return pages[std::size_t(movement.view)]; };
    for (Page* page : pages)
        m_pages->addWidget(page);
    auto* group = new QButtonGroup(this);
    const auto adopt = [&](Card* card) {
        card->setCheckable(areCheckable);
        group->addButton(card);
        m_cards.append(card);
        return card;
    };
    const auto makeCard = [&](Project cardProject, Level level, const QString& name,
                              const QString& description, QSize picture) {
        level.recipe.seed = unusedSeed(project, level.recipe);
        addStandardContent(cardProject, level.recipe, generators);
        if (level.rules.movement.isSideView())
            addSideTerrains(cardProject.legend);
        return adopt(
            new LevelCard(*this, cardProject, level, generators, name, description, picture));
    };

    const QSize wide(2 * pictureSize.width() + Page::spacing, pictureSize.height());
    QStringList problems;
    for (const Preset& preset : installedPresets(&problems)) {
        if (!canRun(preset, generators))
            continue;
        Project cardProject = project;
        try {
            const bool isWide = preset.isWorld() || preset.size.width() > 4 * preset.size.height();
            const QSize usual = isWide ? wide : pictureSize;
            const QSize picture = namesOutsideScript(preset) ? QSize() : usual;
            Card* card = nullptr;
            if (preset.isWorld()) {
                card = adopt(new WorldCard(*this, project, preset, generators,
                                           unusedSeed(project, preset.recipe), picture));
            } else {
                const Level level = levelFor(cardProject, preset, generators);
                card = makeCard(cardProject, level, displayName(preset.name),
                                describe(preset, generators), picture);
            }
            if (picture.isValid())
                pageOf(preset.movement)->addCard(card, isWide ? 2 : 1);
            else
                pageOf(preset.movement)->addScript(card);
        } catch (const Error& error) {
            problems.append(preset.name + ": " + error.message());
        }
    }
    for (const View view : {View::TopDown, View::Side}) {
        const Level level = blankLevel(project, view);
        pageOf(level.rules.movement)
            ->addCard(
                makeCard(project, level,
                         view == View::Side ? Tr::tr("Blank platformer") : Tr::tr("Blank level"),
                         Tr::tr("Draw it all by hand. A generator can be added later."),
                         pictureSize),
                1);
    }
    const auto addGenerator = [&](const GeneratorInfo& info, void (Page::*add)(Card*)) {
        if (info.kind != GeneratorInfo::Kind::Shaping)
            return;
        Level level = levelFor(project, info);
        level.recipe.steps.first().parameters.insert(info.showcase);
        (pageOf(level.rules.movement)->*add)(
            makeCard(project, level, info.name, info.description, {}));
    };
    for (const GeneratorRegistry::Entry& entry : generators.entries())
        addGenerator(entry.info, &Page::addButton);
    for (const GeneratorInfo& script : userScripts(&problems))
        addGenerator(script, &Page::addScript);

    addTabs(project);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_tabs);
    column->addWidget(m_pages);
    if (!problems.isEmpty())
        column->addWidget(plainLabel(problems.join(u'\n'), "alert"));
}

void GeneratorCards::addTabs(const Project& project)
{
    m_tabs->setAccessibleName(Tr::tr("Kind of game"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(icon("top-down"), Tr::tr("Top-down"));
    m_tabs->addTab(icon("side-view"), Tr::tr("Side view"));
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    if (!project.levels.isEmpty())
        m_tabs->setCurrentIndex(int(project.levels.constLast().rules.movement.view));
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        if (m_cards.constFirst()->isCheckable())
            clickFirst();
        prepareNext();
    });
}

void GeneratorCards::clickFirst()
{
    const auto first = std::ranges::find_if(std::as_const(m_cards), [this](const Card* card) {
        return card->parentWidget() == m_pages->currentWidget();
    });
    (*first)->click();
}

void GeneratorCards::prepareNext()
{
    const auto next = std::ranges::find_if(std::as_const(m_cards), [this](const Card* card) {
        return card->needsPicture() && card->parentWidget() == m_pages->currentWidget();
    });
    if (next != m_cards.cend() && isVisible())
        (*next)->prepare();
}

} // namespace mapwright
