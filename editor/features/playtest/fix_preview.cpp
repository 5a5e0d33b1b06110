#include "editor/features/playtest/fix_preview.h"

#include "core/generate/recipe_edits.h"
#include "core/movement/placement.h"
#include "editor/features/playtest/canvas_card.h"
#include "editor/ui/canvas/canvas.h"

namespace mapwright {

namespace {

constexpr QRgb openedColour = 0xff5cc8ff;
constexpr QRgb closedColour = 0xffffc94a;
constexpr QRgb builtColour = 0xff7dff8a;
constexpr qsizetype maxLeftoversShown = 3;
/// The gap between a fix and the card that describes it, in pixels.
constexpr int cardClearance = 16;

QList<QBrush> changeBrushes(QRgb colour)
{
    // The art of a new platform or ladder should show through.
    if (colour != closedColour)
        return {faded(colour, colour == builtColour ? 60 : 110)};
    return {faded(closedColour, 60), QBrush(QColor(closedColour), Qt::Dense6Pattern)};
}

QList<CanvasCard::Row> rowsAbout(const Repair& repair)
{
    QList<CanvasCard::Row> rows;
    if (!repair.opened.isEmpty())
        rows.append({Tr::tr("%n cell(s) opened", nullptr, int(repair.opened.size())),
                     swatchOf(changeBrushes(openedColour))});
    if (!repair.closed.isEmpty())
        rows.append({Tr::tr("%n cell(s) closed", nullptr, int(repair.closed.size())),
                     swatchOf(changeBrushes(closedColour))});
    if (!repair.built.isEmpty())
        rows.append(
            {Tr::tr("%n cell(s) of platform or ladder added", nullptr, int(repair.built.size())),
             swatchOf(changeBrushes(builtColour))});
    if (!repair.entities.isEmpty())
        rows.append(
            {Tr::tr("%n entities moved, added or removed", nullptr, int(repair.entities.size())),
             swatchOf({Qt::white})});
    if (repair.unseenCells > 0)
        rows.append({Tr::tr(
            "%n cell(s) change only on hidden or collision layers, and need their art redrawn.",
            nullptr, int(repair.unseenCells))});
    if (repair.touchesEdits)
        rows.append({Tr::tr("This changes your paint or something that you locked.")});
    QList<Repair::UnfixedProblem> leftovers = repair.leftovers;
    if (leftovers.size() > 1)
        leftovers.removeIf(
            [](const Repair::UnfixedProblem& each) { return each.problem.isConsequence; });
    // The heading already gives the reason that they share.
    const qsizetype shown =
        repair.isBlockedByEdits && repair.steps.isEmpty() ? 1 : maxLeftoversShown;
    for (const auto& [problem, reason] : leftovers.mid(0, shown))
        rows.append({Tr::tr("Not fixed: %1 %2").arg(problem.message, reason)});
    if (leftovers.size() > shown)
        rows.append(
            {Tr::tr("%n more problem(s) are not fixed.", nullptr, int(leftovers.size() - shown))});
    return rows;
}

void paintChangedCells(OverlayPainter& overlay, const QList<QPoint>& cells, QRgb colour)
{
    const QList<QBrush> brushes = changeBrushes(colour);
    for (const QPoint cell : cells) {
        if (!overlay.visibleCells().contains(cell))
            continue;
        for (const QBrush& brush : brushes)
            overlay.fill(QRect(cell, cell), brush);
        if (overlay.cellSize() >= 6)
            overlay.outline(QRect(cell, cell), colour);
    }
}

} // namespace

FixPreview::FixPreview(Canvas& canvas, Context& context)
    : Mode(canvas, context.workspace, context.tools), m_canvas(canvas), m_context(context),
      m_card(new CanvasCard(canvas, Qt::AlignTop | Qt::AlignRight, Tr::tr("Preview of the fix"))),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
}

void FixPreview::offer(const std::optional<Problem>& problem)
{
    m_problem = problem;
    begin();
    search(false);
}

void FixPreview::search(bool mayTouchEdits)
{
    m_repair.reset();
    workspace().previews().hideGhost();
    m_canvas.setFocus();
    m_card->present(Tr::tr("Looking for the smallest change…"), {},
                    {{Tr::tr("Cancel"), [this] { end(); }}});
    m_job.start([project = workspace().project(), level = workspace().level(), problem = m_problem,
                 mayTouchEdits](const StopToken& stop) {
        return std::make_shared<const Repair>(
            repairLevel(project, level, {mayTouchEdits, problem, stop}));
    });
}

void FixPreview::deliver(const Job::Outcome& outcome)
{
    const Repair none;
    const Repair& repair = outcome.result ? *outcome.result : none;
    QList<CanvasCard::Button> buttons;

    QString heading = outcome.result ? Tr::tr("Nothing can be fixed") : outcome.failure;
    if (repair.isBlockedByEdits)
        heading = Tr::tr("A fix would have to change your edits");
    if (!repair.steps.isEmpty()) {
        m_repair = outcome.result;
        heading = repair.steps.size() == 1
                      ? repair.steps.first().sentence
                      : Tr::tr("%n fix(es)", nullptr, int(repair.steps.size()));
        buttons.append({Tr::tr("Apply"), [this] { confirm(); }});
        if (canAddRepairStep())
            buttons.append({Tr::tr("Fix every seed"), [this] { addRepairStep(); }});
        resume();
    }
    if (repair.isBlockedByEdits)
        buttons.append({Tr::tr("Allow changes to paint and locks"), [this] { search(true); }});
    buttons.append({Tr::tr("Cancel"), [this] { end(); }});
    QList<CanvasCard::Row> rows = rowsAbout(repair);
    if (m_repair && canAddRepairStep())
        rows.append({Tr::tr("\"Apply\" keeps the fix for this seed. \"Fix every seed\" adds a step "
                            "to the recipe that checks and repairs each one.")});
    m_card->present(heading, rows, buttons);
    emit m_context.tools.changed();
    if (m_repair)
        scrollIntoView();
}

bool FixPreview::canAddRepairStep() const
{
    const Recipe& recipe = m_context.workspace.level().recipe;
    return !m_problem && !m_repair->touchesEdits && !recipe.steps.isEmpty() &&
           !hasRepairStep(recipe) && m_context.generators.find(repairGeneratorId.toString());
}

void FixPreview::addRepairStep()
{
    end();
    Regenerator::Plan plan = m_context.regenerator.plan();
    insertStep(plan.recipe, m_context.generators.require(repairGeneratorId.toString()).info,
               m_context.generators);
    m_context.regenerator.run(Tr::tr("Add step"), plan);
}

void FixPreview::scrollIntoView()
{
    const QPointF pixel = Projection(workspace().level())
                              .objectsToPixels()
                              .map(middleOf(m_repair->steps.first().cell)) +
                          gridOffsetOf(workspace().level());
    const QRectF shown = m_canvas.visiblePixels();
    const QPoint onScreen = ((pixel - shown.topLeft()) * m_canvas.zoom()).toPoint();
    if (!shown.contains(pixel) ||
        m_card->geometry().marginsAdded(QMargins() + cardClearance).contains(onScreen))
        m_canvas.lookAtPixel(pixel);
}

void FixPreview::confirm()
{
    if (const std::shared_ptr<const Repair> repair = m_repair) {
        end();
        workspace().edit(m_problem ? Tr::tr("Fix") : Tr::tr("Fix all"), [&](Level& level) {
            // An export may have finished since the fix was found.
            const ExportSettings latest = level.exportSettings;
            level = repair->level;
            level.exportSettings = latest;
        });
    }
}

void FixPreview::resume()
{
    if (m_repair)
        workspace().previews().showGhost([&](Level& ghost) { ghost = m_repair->level; });
}

void FixPreview::ended()
{
    m_job.cancel();
    m_repair.reset();
    m_canvas.setFocus();
    m_card->hide();
}

QString FixPreview::hint() const
{
    const QString cancel = Tr::tr("Esc: cancel");
    return m_repair ? hintOf({Tr::tr("Enter: apply the fix"), cancel}) : cancel;
}

void FixPreview::paint(OverlayPainter& overlay) const
{
    if (!m_repair)
        return;
    paintChangedCells(overlay, m_repair->opened, openedColour);
    paintChangedCells(overlay, m_repair->closed, closedColour);
    paintChangedCells(overlay, m_repair->built, builtColour);
    for (const auto& [from, to] : m_repair->entities) {
        const QPointF place = middleOf(to ? *to : *from);
        overlay.ring(place, std::max(8.0, overlay.cellSize() * 0.7), Qt::white);
        if (from && to)
            overlay.arrow(middleOf(*from), place, Qt::white);
        else
            overlay.label(place, to ? "+" : "×", 15, to ? -overlay.cellSize() : 0);
    }
}

} // namespace mapwright
