#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// Reports the progress of a long loop, rarely enough that the cost is negligible.
class LoopProgress {
public:
    /// `steps` is the estimated number of calls to step(). The progress goes from `from` to `to`.
    LoopProgress(Generation& generation, qint64 steps, double from, double to)
        : m_generation(generation), m_steps(std::max<qint64>(steps, 1)), m_from(from), m_to(to)
    {
    }

    void step()
    {
        constexpr int stepsPerReport = 4096;
        if (m_done++ % stepsPerReport == 0) {
            const double fraction = std::min(1.0, double(m_done) / double(m_steps));
            m_generation.progress(m_from + (m_to - m_from) * fraction);
        }
    }

private:
    Generation& m_generation;
    qint64 m_steps;
    qint64 m_done = 0;
    double m_from;
    double m_to;
};

} // namespace mapwright
