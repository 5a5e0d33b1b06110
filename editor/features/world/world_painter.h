#pragma once

#include "editor/features/world/edge_survey.h"
#include "editor/features/world/level_pictures.h"
#include "editor/features/world/level_verdicts.h"
#include "editor/features/world/world_scene.h"

namespace mapwright {

/// The state of the world view that is drawn over the scene.
struct WorldMarks {
    /// Levels of other depths are faint.
    int depth = 0;
    int currentLevel = 0;
    int hoveredLevel = 0;
    std::optional<LinkSpot> hoveredSpot;
    std::optional<WorldLink> hoveredLink;
    std::optional<WorldLink> selectedLink;
    /// Where the link that is being drawn begins.
    std::optional<LinkSpot> draftStart;
    bool isDraftTwoWay = true;
    /// In the world's pixels.
    QPointF pointer;
    QHash<int, LevelVerdict> verdicts;
    /// Empty unless the game has side view and the checks are shown.
    QList<RouteLine> route;
};

/// Draws one frame of the world view.
class WorldPainter {
public:
    /// How near the pointer must be to a port, in screen pixels.
    static constexpr double portReach = 10;
    /// Returns whether a level is large enough on the screen to show its ports.
    static bool showsPorts(const QRect& bounds, double zoom);

    WorldPainter(QPainter& painter, const WorldScene& scene, const WorldMarks& marks,
                 const QTransform& toScreen, const QRectF& screen);

    void paint(LevelPictures& pictures, const EdgeSurvey& edges);

private:
    using PlacedLevel = WorldScene::PlacedLevel;

    QRectF boxOf(const PlacedLevel& placed) const;
    void paintPicture(const PlacedLevel& placed, LevelPictures& pictures);
    void paintRoute(const PlacedLevel& placed);
    void paintFrame(const PlacedLevel& placed);
    void paintBorder(const Border& border, const EdgeSurvey& edges);
    void paintPorts(const PlacedLevel& placed);
    void paintLinks();
    void paintLine(const QPolygonF& line, QPen pen, bool isTwoWay);
    void paintName(const PlacedLevel& placed);
    void paintHoveredSpot();
    double inset() const { return portReach / 2 / m_toScreen.m11(); }

    QPainter& m_painter;
    const WorldScene& m_scene;
    const WorldMarks& m_marks;
    QTransform m_toScreen;
    QRectF m_screen;
};

} // namespace mapwright
