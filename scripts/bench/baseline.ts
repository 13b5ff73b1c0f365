/** The tutorial way, which the engine is measured against: objects in arrays, gradients, all pairs. */

interface Dot {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

function scattered(width: number, height: number): Dot {
  return {
    x: Math.random() * width,
    y: Math.random() * height,
    vx: Math.random() * 60 - 30,
    vy: Math.random() * 60 - 30,
  };
}

/** Returns a frame of `count` glowing particles, each 5 px across. */
export function plainParticles(context: CanvasRenderingContext2D, count: number): () => void {
  const { width, height } = context.canvas;
  const particles: (Dot & { life: number })[] = [];
  return () => {
    while (particles.length < count) particles.push({ ...scattered(width, height), life: 1 + Math.random() });
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = '#0004';
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'lighter';
    for (let i = particles.length - 1; i >= 0; i--) {
      const particle = particles[i];
      particle.vy += 10 / 60;
      particle.x += particle.vx / 60;
      particle.y += particle.vy / 60;
      particle.life -= 1 / 60;
      if (particle.life <= 0) particles.splice(i, 1);
      const glow = context.createRadialGradient(particle.x, particle.y, 0, particle.x, particle.y, 2.5);
      glow.addColorStop(0, `rgba(255,210,63,${particle.life})`);
      glow.addColorStop(1, 'rgba(255,210,63,0)');
      context.fillStyle = glow;
      context.fillRect(particle.x - 2.5, particle.y - 2.5, 5, 5);
    }
  };
}

/** Returns a physics step of `count` equal balls that cover 30% of a square. */
export function plainBalls(side: number, count: number): () => void {
  const radius = side * Math.sqrt(0.3 / (count * Math.PI));
  const balls = Array.from({ length: count }, () => scattered(side, side));
  return () => {
    for (const [i, a] of balls.entries()) {
      a.x += a.vx / 60;
      a.y += a.vy / 60;
      if ((a.x < 0 && a.vx < 0) || (a.x > side && a.vx > 0)) a.vx *= -1;
      if ((a.y < 0 && a.vy < 0) || (a.y > side && a.vy > 0)) a.vy *= -1;
      for (let j = i + 1; j < count; j++) {
        const b = balls[j];
        const dx = b.x - a.x;
        const dy = b.y - a.y;
        const squared = dx * dx + dy * dy;
        if (squared >= 4 * radius * radius) continue;
        const push = Math.max(0, ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / squared);
        a.vx -= push * dx;
        a.vy -= push * dy;
        b.vx += push * dx;
        b.vy += push * dy;
      }
    }
  };
}
