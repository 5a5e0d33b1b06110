#include "fields.h"

#include "core/grid/smooth_noise.h"

namespace mapwright::noise {

Field fractalField(Generation& generation, NoiseSettings noiseSettings, double from, double to)
{
    struct Octave {
        SmoothNoise noise;
        /// An offset that prevents the lattices of the octaves from lining up.
        QPoint shift;
        qint64 weight = 0;
    };
    Random& random = generation.random();
    std::vector<Octave> octaves;
    qint64 weight = Share::whole;
    qint64 total = 0;
    for (int wavelength = noiseSettings.wavelength;
         weight > 0 && (wavelength >= 4 || octaves.empty()); wavelength /= 2) {
        const quint64 seed = random.next();
        const int right = int(random.below(wavelength));
        const int down = int(random.below(wavelength));
        octaves.push_back({SmoothNoise(seed, wavelength), {right, down}, weight});
        total += weight;
        weight = noiseSettings.roughness.of(weight);
    }

    Field field(generation.cells().bounds());
    for (int y = 0; y < field.height(); ++y) {
        generation.progress(from + (to - from) * y / field.height());
        for (QPoint cell(0, y); cell.x() < field.width(); ++cell.rx()) {
            qint64 sum = 0;
            for (const Octave& octave : octaves)
                sum += octave.weight * octave.noise.at(cell + octave.shift);
            field[cell] = int(sum / total);
        }
    }
    return field;
}

void sinkEdges(Field& field, const QRect& map, Share strength)
{
    constexpr qint64 whole = 1 << 12;
    // Returns `whole` in the middle and 0 at both ends. The curve is flat except near the ends.
    const auto dome = [](qint64 place, int side) {
        const qint64 out = side == 1 ? whole : (2 * place + 1 - side) * whole / (side - 1);
        const qint64 square = out * out / whole;
        return whole - square * square / whole;
    };
    const int lowest = std::ranges::min(field.values());
    forEachCell(field.bounds() & map, [&](QPoint cell) {
        const QPoint place = cell - map.topLeft();
        const qint64 kept = dome(place.x(), map.width()) * dome(place.y(), map.height()) / whole;
        field[cell] -= int(strength.of((field[cell] - lowest) * (whole - kept) / whole));
    });
}

int levelAbove(std::vector<int> values, Share share)
{
    const qint64 below = share.of(std::ssize(values));
    if (below == 0)
        return 0;
    // The order after nth_element differs between libraries, so use only the nth value.
    std::ranges::nth_element(values, values.begin() + (below - 1));
    return values[below - 1] + 1;
}

} // namespace mapwright::noise
