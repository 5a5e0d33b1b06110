#pragma once

#include "core/movement/movement_model.h"

namespace mapwright {

/// Movement of a square character to its four or eight neighbours. Every step is reversible.
class MAPWRIGHT_EXPORT TopDownMovement : public MovementModel {
public:
    explicit TopDownMovement(Movement rules) : m_rules(std::move(rules)) {}

    Body body() const override { return {m_rules.width, 0}; }
    bool standsOnAllFloor() const override { return m_rules.width == 1; }
    bool isReversible() const override { return true; }
    Raster<quint8> positionsOn(const Raster<quint8>& cells, quint8 floor) const override;
    Targets movesFrom(const Positions& positions, QPoint from) const override;

    Connectivity floorConnectivity() const override;
    Connectivity zoneConnectivity() const override { return floorConnectivity(); }
    /// Checks only `singles`, because no step leads directly from one zone into another.
    void forEachMoveBetweenZones(const Positions& positions, const Regions& zones,
                                 const QList<QPoint>& singles,
                                 const MoveVisitor& visit) const override;
    Raster<int> distancesFrom(const std::vector<QPoint>& sources,
                              const Raster<quint8>& open) const override;

private:
    std::span<const QPoint> directions() const;
    bool canStep(const Positions& positions, QPoint from, QPoint direction) const;

    Movement m_rules;
};

} // namespace mapwright
